@param String title
@param String note
<figcaption>@if(!title.isEmpty())<h3>${title}</h3>@endif@if(!note.isEmpty())<p class="note">${note}</p>@endif</figcaption>
