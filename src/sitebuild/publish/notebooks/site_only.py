"""What stays on the site, with a link in its place: answers, and whatever needs a script."""

from bs4 import BeautifulSoup, Tag

# A link with this title leads to the site even from the page that shows the notebook.
LEAVES = "Відкрити на сайті"
WHERE = "на сайті"
# A fold cannot hold a code cell, and Colab shows a collapsed one.
ANSWERS = "details.success, details:is(.question, .tip):has([data-example])"
WIDGETS = {
    "data-explorable": "Інтерактивна демонстрація",
    "data-report": "Звіт із файлу без коду",
    "data-install": "Команди",
    "data-citation": "Готовий запис",
}


def leave_on_site(soup: BeautifulSoup, page_url: str) -> None:
    for needless in soup.select(".site-only"):
        needless.decompose()
    for answer in soup.select(ANSWERS):
        title = "".join(summary.get_text() for summary in answer.select(":scope > summary"))
        answer.replace_with(_link(soup, answer, page_url, title))
    for attribute, title in WIDGETS.items():
        for widget in soup.select(f"[{attribute}]"):
            widget.replace_with(_link(soup, widget, page_url, title))
    for question in soup.select(".quiz-question"):
        options = soup.new_tag("ul")
        for summary in question.select("details.option > summary"):
            summary.find_parents("details")[0].extract()
            summary.name = "li"
            options.append(summary)
        question.append(options)
        question.append(_link(soup, options, page_url, "Перевірка й пояснення"))


def _link(soup: BeautifulSoup, place: Tag, page_url: str, title: str) -> Tag:
    """To the nearest anchor above `place`."""
    above = place.find_previous(id=True)
    address = f"{page_url}#{above['id']}" if isinstance(above, Tag) else page_url
    paragraph = soup.new_tag("p")
    paragraph.append(soup.new_tag("a", href=address, title=LEAVES, string=f"{title} — {WHERE}"))
    return paragraph
