"""Renders a player's profile as an HTML page."""

from collections.abc import Iterator

from setref.club.stats import Profile
from setref.ui.language import _
from setref.ui.page.chart import chart_of
from setref.ui.page.render import plain_texts, template
from setref.ui.phrases import local_time
from setref.ui.views import stats as stats_views


def profile_page(profile: Profile) -> Iterator[str]:
    record, ratings = profile.record, profile.record.ratings
    first_and_last = [*ratings[:1], *ratings[1:][-1:]]
    yield from template("profile.html").generate(
        player=record.player,
        figures=stats_views.figures_of(record),
        trend_title=stats_views.trend_title(record),
        chart=chart_of({record.player: [0, *(rating for _at, rating in ratings)]}),
        ends=[(local_time(at).split()[0], f"{rating:z.1f}") for at, rating in first_and_last],
        footnote=_(stats_views.RATING),
        bar_charts=stats_views.bar_charts(profile.habits),
        solitaire=plain_texts(map(stats_views.times, profile.solitaire)),
        rivalries=[(each.opponent, stats_views.outcomes(each)) for each in profile.rivalries],
    )
