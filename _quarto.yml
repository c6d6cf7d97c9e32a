# How the site looks. Quarto reads it through nbs/_quarto.yml, which says what the site holds.
format:
  html:
    theme: cosmo
    css: styles.css
    toc: true
    toc-depth: 2
    code-overflow: wrap
    tbl-colwidths: false
    grid:
      body-width: 950px
    html-math-method: mathml
    format-links: false

filters: [source_links.lua]
