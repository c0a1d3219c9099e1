"""Prompts that bring back someone or somewhere that the room knows."""

from engine.city_of_mist.state import Game
from grammar.language import Scene


def prompt(scene: Scene[Game], pool: str, name: str | None = None) -> str:
    game, prompter = scene.game, scene.prompter
    known = {
        "person": [each.name for each in game.extras if not each.place],
        "place": [
            *(each.name for each in game.extras if each.place),
            *(
                each.title
                for each in game.screen.locations
                if each.revealed and each not in game.screen.present
            ),
        ],
        "danger": [each.title for each in game.screen.faced],
    }
    fields = {field: prompter.random.choice(among) for field, among in known.items() if among}
    return prompter.pick(pool, name=name, **fields)
