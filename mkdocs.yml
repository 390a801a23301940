site_name: Три конверти
site_description: >-
  Як чесно оцінити модель машинного навчання: розбиття на три вибірки, похибка тесту,
  витоки даних і крос-валідація. Кожне число можна відтворити.
site_url: !ENV [SITE_URL, "http://127.0.0.1:8000/"]
copyright: Тексти й код — за ліцензією MIT.

theme:
  name: material
  custom_dir: overrides
  language: uk
  font: false
  favicon: assets/mark.svg
  features: [navigation.footer]
  palette: [{ scheme: default, primary: custom, accent: custom }] # both themes are in site.css

extra:
  generator: false
extra_css: [assets/site.css]

markdown_extensions:
  - sitebuild.pages.dialect
  - sitebuild.render.extension
  - toc: { permalink: true, permalink_title: Посилання на цей розділ, toc_depth: 3 }

hooks: [src/sitebuild/publish/entry.py]
plugins:
  # The notebook arrives with the recorded outputs, so there is nothing to execute or cache.
  - mkdocs-jupyter: { include: ["*.ipynb"], ignore: ["*.md"], allow_errors: false, cache: false }
  - mkdocstrings:
      locale: uk
      custom_templates: overrides/.mkdocstrings
      handlers:
        python:
          paths: [src]
          options:
            docstring_section_style: list
            heading_level: 3
            members_order: source
            separate_signature: true
            line_length: 76
            show_bases: false
            show_labels: false
            show_root_full_path: false
            show_root_heading: true
            show_source: false

watch: [examples, overrides, src/grader, src/konverty, src/reporter]
exclude_docs: |
  /outputs/**/*.txt
  /assets/javascripts/
validation:
  omitted_files: warn
  absolute_links: relative_to_docs
  unrecognized_links: warn
  anchors: warn

nav:
  - Початок: index.md
  - Теорія:
      - theory/envelopes.md
      - theory/standard-error.md
      - theory/stratification.md
      - theory/leakage.md
      - theory/cross-validation.md
      - theory/winners-curse.md
      - theory/four-steps.md
  - Практика:
      - practice/training-accuracy.md
      - practice/by-hand.md
      - practice/train-test-split.md
      - practice/accuracy.md
      - practice/stratification.md
      - practice/small-test.md
      - practice/scaling-leak.md
      - practice/selection-leak.md
      - practice/pipeline.md
      - practice/exercises.md
      - practice/self-check.md
      - practice/notebook.ipynb
  - Майстерня:
      - workshop/index.md
      - workshop/three-way-split.md
      - workshop/stratified-split.md
      - workshop/group-split.md
      - workshop/time-split.md
      - workshop/scaling.md
      - workshop/k-folds.md
      - workshop/wilson.md
      - workshop/precision-recall.md
      - workshop/threshold.md
      - workshop/group-bootstrap.md
      - workshop/repair.md
  - Атлас витоків:
      - leaks/index.md
      - leaks/no-test.md
      - leaks/preprocessing.md
      - leaks/oversampling.md
      - leaks/target-encoding.md
      - leaks/feature-selection.md
      - leaks/duplicates.md
      - leaks/future-feature.md
      - leaks/time.md
      - leaks/groups.md
      - leaks/population.md
  - Що міряти:
      - metrics/confusion.md
      - metrics/threshold.md
      - metrics/calibration.md
      - metrics/regression.md
      - metrics/failures.md
      - metrics/networks.md
  - Глибше:
      - deeper/intervals.md
      - deeper/comparison.md
      - deeper/choosing.md
      - deeper/co2.md
      - deeper/grunfeld.md
      - deeper/published.md
  - Перевір себе:
      - quiz.md
      - homework.md
  - Свої дані:
      - own-data.md
      - own-data/predictions.md
      - own-data/loading.md
      - own-data/patients.md
      - own-data/rare.md
      - own-data/small.md
      - own-data/regression.md
      - own-data/forecasts.md
      - own-data/texts.md
      - own-data/two-files.md
      - own-data/growing.md
      - own-data/travel.md
  - Для роботи:
      - cheat-sheet.md
      - reference.md
      - changes.md
      - glossary.md
      - teachers.md
