@param Page page
@param Digits digits
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="generator" content="voltrack">
<meta http-equiv="Content-Security-Policy" content="$unsafe{Assets.POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${page.title()}</title>
<link rel="icon" href="data:,">
<style>$unsafe{Assets.STYLE}</style>
</head>
<body>
<header>
<p class="brand">voltrack</p>
<h1>${page.title()}</h1>
<p class="note">${page.subtitle()}</p>
</header>
@if(page.sections().size() > 2)
<nav aria-label="Contents">
@for(int i = 0; i < page.sections().size(); i++)
<a href="#section-${i + 1}">${page.sections().get(i).title()}</a>
@endfor
</nav>
@endif
<main>
<noscript><p class="note">Charts, sorting and search need JavaScript.</p></noscript>
@for(int i = 0; i < page.sections().size(); i++)
<section id="section-${i + 1}">
<h2>${page.sections().get(i).title()}</h2>
@template.blocks(page.sections().get(i).blocks(), digits)
</section>
@endfor
</main>
<script type="text/plain" id="digits">$unsafe{digits.toString()}</script>
<script>$unsafe{Assets.SCRIPT}</script>
</body>
</html>
