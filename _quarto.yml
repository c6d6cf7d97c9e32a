project:
  type: website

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

website:
  title: qmes
  navbar:
    background: primary
    search: true
  page-navigation: true
  sidebar:
    style: floating
    collapse-level: 2
    contents:
      - index.ipynb
      - section: Tutorials
        contents: tutorials/*.ipynb
      - section: Library
        contents:
          - section: Data
            contents:
              - library/00_cells.ipynb
              - library/01_files.ipynb
              - library/02_columns.ipynb
              - library/03_tasks.ipynb
              - library/04_datasets.ipynb
              - library/05_selection.ipynb
              - library/06_reduction.ipynb
          - section: Quantum
            contents:
              - library/07_gates.ipynb
              - library/08_circuits.ipynb
              - library/09_states.ipynb
              - library/10_kernels.ipynb
              - library/11_runtime.ipynb
              - library/12_oracle.ipynb
          - section: Meta-features
            contents:
              - library/13_geometry.ipynb
              - library/14_class_complexity.ipynb
              - library/15_regression_complexity.ipynb
              - library/16_complexity.ipynb
              - library/17_lowrank.ipynb
              - library/18_probes.ipynb
              - library/19_screening.ipynb
          - section: Models and circuits
            contents:
              - library/20_reports.ipynb
              - library/21_evaluation.ipynb
              - library/22_extras.ipynb
              - library/23_interop.ipynb
              - library/24_hardware.ipynb
              - library/25_estimators.ipynb
          - section: Learning
            contents:
              - library/26_storage.ipynb
              - library/27_jobs.ipynb
              - library/28_metadatasets.ipynb
              - library/29_building.ipynb
              - library/30_regret.ipynb
              - library/31_pairwise.ipynb
              - library/32_predictors.ipynb
              - library/33_validation.ipynb
              - library/34_recommenders.ipynb
              - library/35_plots.ipynb
              - library/36_search.ipynb
              - library/37_synthetic.ipynb
              - library/38_corpus.ipynb
              - library/39_shipped.ipynb
          - section: Use
            contents:
              - library/40_recommendation.ipynb
              - library/41_automatic.ipynb
              - library/42_output.ipynb
              - library/43_commands.ipynb
              - library/44_cli.ipynb
      - section: Validation
        contents:
          - validation/software.ipynb
          - validation/advice.ipynb
          - validation/messy_files.ipynb
          - validation/speed.ipynb

filters: [source_links.lua]

metadata-files: [nbdev.yml]
