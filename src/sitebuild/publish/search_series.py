"""The site's numbered things, such as tasks and lessons, as search finds them by number."""

import re
from collections.abc import Iterator
from typing import Any
from urllib.parse import urljoin

Thing = dict[str, str]


def numbered(series: dict[str, str], pages: dict[str, Any]) -> dict[str, Any]:
    """One `[[series]]` of the vocabulary, with the things that the built pages hold for it."""
    if "headings" in series:
        things = dict(_headings(series["headings"], series.get("label", ""), pages))
    else:
        things = dict(enumerate(_list_items(series["list"], pages), start=1))
    return {
        "called": series["called"].split(),
        "of": series.get("of", "").split(),
        "things": things,
    }


def _headings(place: str, label: str, pages: dict[str, Any]) -> Iterator[tuple[int, Thing]]:
    """«Вправа 2. …» or «2. …» on one page; for `part/*`, in the titles of that part's pages."""
    if place.endswith("*"):
        part = (address for address in pages if address.startswith(place.removesuffix("*")))
        headings = {address: pages[address].find(".//article//h1") for address in part}
    else:
        found = pages[place].xpath(".//article//*[self::h2 or self::h3][@id]")
        headings = {f"{place}#{heading.get('id')}": heading for heading in found}
    for location, heading in headings.items():
        title = "".join(heading.xpath('.//text()[not(parent::a[@class = "headerlink"])]')).strip()
        if match := re.match(rf"{label} ?(\d+)\. ", title):
            yield int(match[1]), {"location": location, "title": title}


def _list_items(location: str, pages: dict[str, Any]) -> Iterator[Thing]:
    """The first ordered list of a section. An item opens with a link or with its name in bold."""
    address, _, anchor = location.partition("#")
    for item in pages[address].get_element_by_id(anchor).xpath("following::ol[1]/li"):
        [name] = item.xpath("(.//a | .//strong)[1]")
        title = name.text_content()
        if name.tag == "a":
            yield {"location": urljoin(address, name.get("href")), "title": title}
        else:
            yield {"location": location, "title": title, "marks": title}
