project:
  type: website
  resources: [fonts/*]

metadata-files: [nbdev.yml]

format:
  html:
    theme: [cosmo, styles.scss]
    css: fonts/fonts.css
    toc: true
    toc-location: left
    toc-depth: 2
    code-overflow: wrap
    tbl-colwidths: false
    grid:
      sidebar-width: 270px
      body-width: 1000px
      margin-width: 0px
    html-math-method: mathml
    format-links: false

filters: [pages.lua]

website:
  title: qmes
  navbar:
    background: primary
    search: true
  page-navigation: true
  sidebar:
    style: floating
    collapse-level: 1
    contents:
      - index.ipynb
      - method.ipynb
      - section: Tutorials
        contents: tutorials/*.ipynb
      - section: Reference
        contents: reference/*.ipynb
      - section: "metafeatures"
        contents: library/metafeatures/*.ipynb
      - section: "method"
        contents: library/method/*.ipynb
      - section: "corpus"
        contents: library/corpus/*.ipynb
      - section: "selection"
        contents: library/selection/*.ipynb
      - section: "estimators"
        contents: library/estimators/*.ipynb
      - section: "reports"
        contents: library/reports/*.ipynb
      - section: "cli"
        contents: library/cli/*.ipynb
      - section: "quantum"
        contents: library/quantum/*.ipynb
      - section: "simulation"
        contents: library/simulation/*.ipynb
      - section: "execution"
        contents: library/execution/*.ipynb
      - section: "learning"
        contents: library/learning/*.ipynb
      - section: Validation
        contents:
          - validation/software.ipynb
          - validation/advice.ipynb
          - validation/untuned.ipynb
          - validation/scores.ipynb
          - validation/alarms.ipynb
          - validation/devices.ipynb
          - validation/messy_files.ipynb
          - validation/your_data.ipynb
          - validation/identifiers.ipynb
          - validation/speed.ipynb
          - validation/kernel_speed.ipynb
      - section: Appendix
        contents:
          - section: "tables"
            contents: library/tables/*.ipynb
          - section: "core"
            contents: library/core/*.ipynb
