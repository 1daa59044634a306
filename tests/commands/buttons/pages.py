"""A player's buttons, as a page would get them, and pressing them."""

from moo.commands.buttons.lobby import lobby
from moo.commands.buttons.questions import question
from moo.commands.buttons.table import table_buttons
from moo.commands.core.buttons import AMOUNT
from moo.commands.core.command import Call


class Page:
    def __init__(self, tavern, name):
        self.tavern, self.name = tavern, name
        tavern[name]

    @property
    def player(self):
        return self.tavern.world.player_named.get(self.name.lower())

    @property
    def seat(self):
        return self.tavern.world.table_of.get(self.player.id)

    @property
    def lobby(self):
        return {section.key: section for section in self._read(lobby)}

    @property
    def question(self):
        return self._read(question)

    @property
    def table(self):
        return self._read(table_buttons)

    def press(self, button, amount=0):
        assert button.command, "the button is dimmed"
        assert button.spoken.startswith(button.label) or not button.spoken
        reply = self.tavern[self.name].type(button.command.replace(AMOUNT, str(amount)))
        assert reply
        assert "don't understand" not in " ".join(reply), button
        return reply

    def answer(self, label):
        return self.press(labelled(self.question.buttons, label))

    def at_table(self, label):
        return self.press(labelled(self.table, label))

    def _read(self, make):
        ctx, session = self.tavern.ctx, self.tavern[self.name].client.session
        before = ctx.mark(), repr(session)
        made = make(Call(ctx, self.tavern.app._services, session, self.player.id))
        assert (ctx.mark(), repr(session)) == before, "making buttons changed something"
        return made


def labels(buttons):
    return [button.label for button in buttons]


def labelled(buttons, label):
    assert label in labels(buttons)
    return buttons[labels(buttons).index(label)]
