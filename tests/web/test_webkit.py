"""A journey through each page in WebKit."""

from urllib.parse import urlsplit

from tests.web.served import Served
from tests.webkit import webkit


def test_each_page_works_in_webkit(table):
    table.ok("tournament", "start", "cup", "Ann", "Bob", "--minutes", 5)
    table.ok("resume", 1)
    with Served() as served, Served("--tournament", "cup") as cup, webkit() as browser:
        browser.open(served.urls["table"])
        browser.tap("buzz", "pick")
        for place, code in enumerate(("1gdf", "2gdf", "3pdf")):
            names = (f"{it}{place}" for it in ("number", "color", "shape", "shading"))
            browser.choose(
                *(f"[name={it}][value='{x}']" for it, x in zip(names, code, strict=True))
            )
        browser.tap("judge")
        browser.shows("NOT A SET alice -1")
        assert browser.find(".player").size["height"] > 100
        browser.open(served.urls["board"])
        served.phone().tap("No SET")
        browser.shows("15 on table")
        browser.open(f"http://localhost:{served.port}{urlsplit(served.urls['camera']).path}")
        browser.shows("In view: 0 cards.")

        browser.open(served.urls["home"])
        browser.tap("carry_on")
        browser.shows("15 on table")
        browser.driver.execute_script("HTMLAnchorElement.prototype.click = () => {}")  # No saving.
        browser.tap("menu", "end", "picture")
        browser.find("img[src^='blob:']")

        browser.open(cup.urls["tables"][0])
        browser.tap("piles")
        for nth, score in ((1, "9"), (2, "-1")):
            box = browser.find(f"label.row:nth-of-type({nth}) [name=score]")
            assert box.get_attribute("inputmode") is None  # An iPhone's number pad has no minus.
            box.send_keys(score)
        browser.tap("send")
        browser.shows("The result is in.")
        browser.open(cup.urls["host"])
        browser.tap("start_clock", "settle", "menu")
        cards = browser.find("dialog .menu a[rel]").get_attribute("href")
        browser.open(cup.urls["board"])
        browser.shows("All tables are in.")
        browser.open(cards)
        browser.shows("Table 1")
    assert [it["score"] for it in table.json("tournament", "show")["standings"]] == [9, -1]
