"""Fill the workshop's placeholders: a task's editor, its solution, and the list of tasks."""

import json
import logging
from html import escape
from math import ceil
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown
from markdown.treeprocessors import Treeprocessor

from sitebuild.core.project import Project, ProjectError
from sitebuild.core.runner import Runner
from sitebuild.pages.tasks import Task, load_task
from sitebuild.render.assets import link_assets
from sitebuild.render.embed import highlighted

log = logging.getLogger("mkdocs.sitebuild")  # a warning here fails a strict build

STYLES = "workshop/workshop.css"
# Locked until docs/assets/workshop/task.js has put the reader's draft in.
EDITOR = """\
<div class="editor"><div class="line-numbers" aria-hidden="true"></div>\
<textarea aria-label="Твій код" rows="{rows}" wrap="off" translate="no" spellcheck="false" \
autocapitalize="off" autocorrect="off" autocomplete="off" readonly>{starter}</textarea></div>\
<div class="task-buttons">\
<button type="button" name="check" disabled>Перевірити</button>\
<button type="button" name="outdent" aria-label="Зменшити відступ" title="Ctrl + [">←</button>\
<button type="button" name="indent" aria-label="Збільшити відступ" title="Ctrl + ]">→</button>\
<button type="button" name="reset">Скинути</button></div>\
<noscript><p>Щоб перевіряти код на сторінці, увімкни JavaScript.</p></noscript>\
<div class="task-status" role="status"></div><div class="task-details"></div>"""
WITH_RUNNER = "Перша перевірка завантажить Python: до {megabytes}\u00a0МБ. Те саме завдання є "
WITHOUT_RUNNER = "Цю копію сайту зібрано без Python для браузера. Розвʼяжи й перевір завдання "


class Tasks(Treeprocessor):
    def __init__(self, md: Markdown, project: Project) -> None:
        super().__init__(md)
        self.project = project

    def run(self, root: Element) -> None:
        for div in list(root.iter("div")):
            if "data-progress" in div.attrib:
                link_assets(div, STYLES, "workshop/progress.js")
            elif name := div.get("data-task") or div.get("data-solution"):
                try:
                    task = load_task(self.project, name)
                except ProjectError as error:
                    log.warning("cannot embed the task %s: %s", name, error)
                    continue
                div.set("data-search-exclude", "")
                if "data-task" in div.attrib:
                    self._fill_task(div, task)
                else:
                    div.text = self.md.htmlStash.store(highlighted(task.solution))

    def _fill_task(self, div: Element, task: Task) -> None:
        link_assets(div, STYLES)
        if sizes := Runner(self.project).sizes():
            link_assets(div, "workshop/task.js")
            div.set("data-runner", json.dumps(sizes))
            html = EDITOR.format(starter=escape(task.starter), rows=task.starter.count("\n") + 1)
            words = WITH_RUNNER.format(megabytes=ceil(sum(sizes.values()) / 1e6))
        else:
            html, words = highlighted(task.starter), WITHOUT_RUNNER
        SubElement(div, "div").text = self.md.htmlStash.store(html)
        note = SubElement(div, "p", {"class": "task-note"})
        note.text = words
        link = SubElement(note, "a", href=f"/notebooks/workshop/{task.name}.ipynb", download="")
        link.text, link.tail = "у блокноті", "."
