"""The MkDocs plugin: what a Markdown extension cannot add to the site."""

import fnmatch
import gzip
import tempfile
from functools import cached_property
from pathlib import Path
from typing import cast

import nbformat
from jinja2 import Environment, FileSystemBytecodeCache
from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import TableOfContents
from mkdocs.utils import write_file
from mkdocstrings import MkdocstringsPlugin

from sitebuild.core.project import PRACTICE_PAGE, WHEEL_LINK, Project, download_path
from sitebuild.publish import (
    archive,
    documents,
    downloads,
    explorable_data,
    fonts,
    notebook_page,
    notebooks,
    notices,
    preview,
    report_tool,
    search,
    workshop,
)


class KeptPage(File):
    """Holds the place of the notebook page in a preview, once its HTML is ready."""

    def is_documentation_page(self) -> bool:
        return True


class SitePlugin(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    """One instance serves every build of a preview, and does the slow steps only once."""

    project: Project
    site: MkDocsConfig
    formula_characters: set[str]
    tool_files: dict[str, bytes]
    pages: preview.RenderedPages

    def __init__(self) -> None:
        self.scratch = tempfile.TemporaryDirectory(prefix="sitebuild-")
        self.compiled_templates = FileSystemBytecodeCache(self.scratch.name)
        self.sources: preview.Sources = {}
        self.notebook_page: tuple[str, TableOfContents] | None = None
        self.search_index: bytes | None = None
        self.archive: bytes | None = None

    @cached_property
    def slow_files(self) -> dict[str, bytes]:
        return {
            **downloads.packages(self.project),
            **documents.files(self.project),
            **explorable_data.files(),
            **notices.files(self.project),
            archive.ARCHIVE: b"",  # so that pages may link to it; filled in last
            **notebooks.files(self.project, self.site),
        }

    def on_config(self, config: MkDocsConfig) -> None:
        self.project = Project(Path(config.config_file_path).parent)
        self.site = config
        self.formula_characters = set()
        settings = {"root": str(self.project.root), "site_url": config.site_url}
        config.mdx_configs["sitebuild.render.extension"] = settings

    @event_priority(50)  # before mkdocs-jupyter looks for notebooks
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        if (sources := preview.shared_sources(self.project, config)) != self.sources:
            self.tool_files = workshop.files(self.project, str(config.site_url))
            self.tool_files |= report_tool.files(self.project)
            self.pages, self.sources = preview.RenderedPages(), sources
        generated = self.slow_files | self.tool_files | downloads.scripts(self.project)
        for path, content in generated.items():
            if recorded := files.get_file_from_path(path):
                files.remove(recorded)
            files.append(File.generated(config, path, content=content))
        files.append(self._notebook_source())
        reference = cast(MkdocstringsPlugin, config.plugins["mkdocstrings"]).get_handler("python")
        reference.env.bytecode_cache = self.compiled_templates

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        env.bytecode_cache = self.compiled_templates

    def on_page_markdown(
        self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> str:
        [wheel] = fnmatch.filter(self.slow_files, "konverty-*.whl")
        markdown = markdown.replace(f"{WHEEL_LINK})", f"{wheel})")
        return self.pages.to_render(markdown, page)

    def on_page_content(
        self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> str:
        if page.file.src_uri == PRACTICE_PAGE:
            html = self._adapt_notebook(html, page)
        else:
            html = self.pages.html(html, page, files)
            if (download := download_path(page.file.src_uri)) in files.src_uris:
                page.meta["notebook"] = download
        self.formula_characters |= fonts.formula_characters(html)
        return html

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        site = Path(config.site_dir)
        self.search_index = self.search_index or search.rebuilt_index(site, self.project)
        finished = {
            search.INDEX: self.search_index,
            # MkDocs stamps the archive with the day of the build.
            "sitemap.xml.gz": gzip.compress((site / "sitemap.xml").read_bytes(), mtime=0),
            **fonts.files(self.formula_characters),
        }
        for path, content in finished.items():
            write_file(content, str(site / path))
        self.archive = self.archive or archive.zipped(site, str(config.site_url))
        write_file(self.archive, str(site / archive.ARCHIVE))

    def on_shutdown(self) -> None:
        self.scratch.cleanup()

    def _notebook_source(self) -> File:
        if self.notebook_page:
            return KeptPage.generated(self.site, PRACTICE_PAGE, content="")
        # mkdocs-jupyter converts only what lies on disk.
        content = self.slow_files[notebooks.PRACTICE_DOWNLOAD]
        write_file(content, f"{self.scratch.name}/{PRACTICE_PAGE}")
        places = self.scratch.name, self.site.site_dir, self.site.use_directory_urls
        return File(PRACTICE_PAGE, *places)

    def _adapt_notebook(self, html: str, page: Page) -> str:
        if not self.notebook_page:
            notebook = nbformat.reads(self.slow_files[notebooks.PRACTICE_DOWNLOAD].decode(), 4)
            self.notebook_page = notebook_page.adapt(html, notebook)
        html, page.toc = self.notebook_page
        page.meta = {"title": notebooks.PRACTICE_TITLE, "notebook": notebooks.PRACTICE_DOWNLOAD}
        return html
