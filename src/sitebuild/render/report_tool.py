"""Fill the report tool's placeholder with its first step, so that nothing jumps as it starts."""

import json
from math import ceil
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown
from markdown.treeprocessors import Treeprocessor

from sitebuild.core.project import Project
from sitebuild.core.runner import Office, Runner
from sitebuild.render.assets import link_assets

MOST_MEGABYTES = 20
SUFFIXES = ".csv,.tsv,.txt,.xlsx,.xlsm,.xls,.ods"
# Locked until docs/assets/report/tool.js is there to take a file.
DROP_ZONE = """\
<div class="drop-zone">\
<p class="drop-title">Перетягни сюди файл із прогнозами</p>\
<p class="report-buttons">\
<button type="button" name="pick" class="primary" disabled>Обрати файли</button>\
<button type="button" name="sample" disabled>Спробувати на зразку</button></p>\
<input type="file" multiple hidden accept="{suffixes}" data-megabytes="{limit}" autocomplete="off">\
<p class="hint">CSV, XLSX, XLS чи ODS, один або кілька: разом до {limit}\u00a0МБ \
і 200\u00a0тисяч рядків.</p>\
<p class="hint"><strong>Дані не залишають твого пристрою:</strong> сторінка нікуди їх не надсилає \
й не зберігає. Вона лише завантажить Python, до\u00a0{python}\u00a0МБ.</p></div>\
<noscript><p>Щоб скласти звіт на сторінці, увімкни JavaScript. Те саме робить \
<a href="#recipe">скрипт нижче</a>.</p></noscript>"""
WITHOUT_RUNNER = """\
<p>Цю копію сайту зібрано без Python для браузера. Звіт складе \
<a href="#recipe">скрипт нижче</a>.</p>"""


class ReportTool(Treeprocessor):
    def __init__(self, md: Markdown, project: Project) -> None:
        super().__init__(md)
        self.project = project

    def run(self, root: Element) -> None:
        for div in root.findall(".//div[@data-report]"):
            # A browser's translator would send the reader's cells to its server.
            div.attrib |= {"data-search-exclude": "", "translate": "no"}
            runner, office = Runner(self.project).sizes(), Office(self.project).sizes()
            html = WITHOUT_RUNNER
            if runner and office:
                div.set("data-runner", json.dumps(sizes := runner | office))
                link_assets(div, "report/report.css", "report/tool.js")
                megabytes = ceil(sum(sizes.values()) / 1e6) + 1  # and our own Python
                html = DROP_ZONE.format(suffixes=SUFFIXES, limit=MOST_MEGABYTES, python=megabytes)
            SubElement(div, "div").text = self.md.htmlStash.store(html)
