@param java.util.List<Block.Setting> terms
@if(!terms.isEmpty())
<dl class="meanings">
@for(Block.Setting term : terms)
<div><dt>${term.name()}</dt> <dd>${term.value()}</dd></div>
@endfor
</dl>
@endif
