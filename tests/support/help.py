from moo.content.help.markup import COMMAND


def mentions(topic):
    """The commands that a page tells its reader to type."""
    items = (item for block in topic.body for item in block.items)
    return tuple(command for item in items for command in COMMAND.findall(item))
