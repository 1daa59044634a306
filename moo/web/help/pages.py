"""Which help page an address means, and what each page lists."""

from collections.abc import Iterable, Sequence

from twisted.web.template import Tag, tags

from moo.content.help.library import Category, HelpLibrary, Topic, lookup_key
from moo.text.english import capitalised, counted
from moo.text.typed import safe
from moo.web.help.article import HELP, Article, address_of, search_address
from moo.web.help.layout import Page
from moo.web.http.messages import Request, Response

LONGEST_QUERY = 200


def help_page(library: HelpLibrary, request: Request, names: Sequence[str]) -> Page | Response:
    """`names` are the parts of the path after `help`. Each page has one address of its own."""
    if not names:
        words = tidied(request.query.get("q", [""])[0])
        if request.path != HELP:
            return Response.redirect(search_address(words))
        return _results(library, words) if words else _contents(library)
    found = _find(library, [tidied(name) for name in names])
    if found is None:
        return not_found(library, request.path)
    if isinstance(found, Category):
        is_here = request.path == f"{HELP}{found.name}/"
        return _category(found) if is_here else Response.redirect(address_of(found))
    is_here = request.path == f"{HELP}{found.category}/{found.slug}"
    return _topic(library, found) if is_here else Response.redirect(address_of(found))


def not_found(library: HelpLibrary, path: str) -> Page:
    name = tidied(path.rstrip("/").rpartition("/")[2]).partition(".")[0]
    content = [
        tags.p("There is no page at this address. Try a search, or one of these."),
        _nearest(library, name),
        _categories(library),
    ]
    return Page("Page not found", content, status=404)


def tidied(text: str) -> str:
    return " ".join(safe(text[:LONGEST_QUERY]).split())


def _find(library: HelpLibrary, names: Sequence[str]) -> Topic | Category | None:
    categories = {lookup_key(name): each for name, each in library.categories.items()}
    category = categories.get(lookup_key(names[0]))
    if len(names) == 1:
        return category or library.find(names[0])
    return library.find(names[1]) if category and len(names) == 2 else None


def _contents(library: HelpLibrary) -> Page:
    sections = [
        [
            tags.h2(tags.a(capitalised(category.name), href=address_of(category))),
            _summary(category),
            tags.ul([tags.li(_link(topic)) for topic in category.topics], class_="titles"),
        ]
        for category in library.categories.values()
    ]
    welcome = tags.p("These are the pages that ", tags.code("help"), " shows in the game.")
    return Page("Help", [_way_in(library), welcome, sections])


def _way_in(library: HelpLibrary) -> list[Tag]:
    # An operator's own help may have no such page.
    if (guide := library.find("newcomers")) is None:
        return []
    link = tags.a("Start with the guide for newcomers", href=address_of(guide))
    return [tags.p("New here? ", link, ".", class_="invitation")]


def _category(category: Category) -> Page:
    content = [_summary(category), _entries(category.topics)]
    return Page(f"{category.name} help", content, back=[("all help", HELP)])


def _topic(library: HelpLibrary, topic: Topic) -> Page:
    category = library.categories[topic.category]
    back = [("all help", HELP), (f"the {category.name} list", address_of(category))]
    content = [_summary(topic), Article(library, topic).body()]
    return Page(f"{topic.category} help: {topic.title}", content, back=back)


def _results(library: HelpLibrary, words: str) -> Page:
    if found := library.search(words):
        content = [tags.p(f"Found {counted(len(found), 'page')}."), _entries(found)]
    else:
        advice = tags.p("No help page has those words. Try fewer, or one of these.")
        content = [advice, tags.div(_nearest(library, words), _categories(library))]
    return Page(f"Help search: {words}", content, back=[("all help", HELP)], words=words)


def _nearest(library: HelpLibrary, name: str) -> list[Tag]:
    topics = library.suggest(name)
    return [tags.h2("Nearest topics"), _entries(topics)] if topics else []


def _categories(library: HelpLibrary) -> list[Tag]:
    return [tags.h2("Categories"), _entries(library.categories.values())]


def _summary(about: Topic | Category) -> list[Tag]:
    return [tags.p(about.summary, class_="summary")] if about.summary else []


def _entries(pages: Iterable[Topic | Category]) -> Tag:
    items = [tags.li(_link(each), f": {each.summary}" if each.summary else "") for each in pages]
    return tags.ul(items, class_="entries")


def _link(to: Topic | Category) -> Tag:
    return tags.a(to.title if isinstance(to, Topic) else to.name, href=address_of(to))
