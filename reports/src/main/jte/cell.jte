@import voltrack.reports.table.Format
@param Grid.Column column
@param Object cell
!{String text = column.format().text(Grid.value(cell));}<td class="${Grid.css(cell)}">@if(text.isEmpty())@elseif(column.format() == Format.MODEL)<i style="background:${Ink.of(text).hex}"></i>${text}@elseif(column.format() == Format.LINK)<a href="#">${text}</a>@else${text}@endif</td>