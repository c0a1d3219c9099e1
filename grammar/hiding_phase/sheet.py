"""What a sighted player would glance at. Each function serves the intent of its name."""

from fractions import Fraction

from engine.command import Ask, Command
from engine.dice import within
from engine.hiding_phase import hiding
from engine.hiding_phase.state import BOXES, Game
from grammar.english import counted, listed, number, sentence
from grammar.hiding_phase import children, countdown, guidance, tension, words
from grammar.language import Scene, by_intent
from grammar.lines import Line, Lines, page


def ask_board(scene: Scene[Game], _: Command) -> Lines:
    game = scene.game
    yield Line(f"{words.marked(game)} Free: {words.boxes(game.free)}.")
    yield Line("The Phase is over." * (game.phase == "over"))


def ask_box(scene: Scene[Game], command: Command) -> Lines:
    box = within(command.slots["box"], BOXES[0], BOXES[-1], "box")
    yield Line(f"Box {number(box)} is {'marked' if box in scene.game.marked else 'free'}.")


def ask_holder(scene: Scene[Game], _: Command) -> Lines:
    game = scene.game
    if not game.under_way:
        yield Line("The Authority has the dice.")
        return
    yield Line(f"{game.holder} has the dice.")
    if game.children[1:]:
        yield Line(f"{game.after(game.holder)} is next, unless you name another.", "normal")


def ask_which_throw(scene: Scene[Game], _: Command) -> Lines:
    if scene.game.phase != "hiding":
        yield Line(guidance.why_not(scene.game, "stay"))
        return
    # Either answer is a command of its own.
    yield Line("Stay in the Shadows, or Disperse the Cloud?", ask=Ask("throw", Command("stay")))


def ask_overtone(scene: Scene[Game], _: Command) -> Lines:
    yield Line(f"{words.overtone(scene.game)} The two Tones are {listed(scene.game.tones)}.")


def ask_cloud(scene: Scene[Game], _: Command) -> Lines:
    yield Line(sentence(words.threat("Cloud", scene.game.cloud)))


def ask_thunder(scene: Scene[Game], _: Command) -> Lines:
    yield Line(sentence(words.threat("Thunder", scene.game.thunder)))


def ask_cards(scene: Scene[Game], command: Command) -> Lines:
    game, card = scene.game, command.slots.get("card")
    if card:
        count, cards = counted(len(game.cards(card)), *words.CARDS[card]), game.cards(card)
    else:
        count = listed(counted(len(game.cards(kind)), *names) for kind, names in words.CARDS.items())
        cards = [f"{names[0]}, {text}" for kind, names in words.CARDS.items() for text in game.cards(kind)]
    yield from page(count, cards, command)
    yield Line("" if "start" in command.slots else words.unwritten(game))


def ask_odds(scene: Scene[Game], _: Command) -> Lines:
    game = scene.game
    if not game.under_way:
        yield Line(f"No Phase is under way. {guidance.where(game)}")
        return
    marked = len(game.marked)
    staying, dispersing = (
        _percent(hiding.risk_of_staying(marked)),
        _percent(hiding.risk_of_dispersing(marked)),
    )
    yield Line(
        f"The chance of being spotted: {staying} if you Stay, {dispersing} if you Disperse with no Feat."
    )
    yield Line("That leaves out your aim." * game.own_dice)


def ask_prompt(scene: Scene[Game], _: Command) -> Lines:
    if not scene.game.under_way:
        yield Line("My prompts come once a Phase is under way.")
    else:
        yield Line(tension.prompt(scene) or "I have no fresh prompt for this Board.")


def _percent(chance: Fraction) -> str:
    return f"{number(round(100 * chance))} percent"


ANSWERS = by_intent(
    ask_board,
    ask_box,
    ask_holder,
    ask_overtone,
    ask_cloud,
    ask_thunder,
    ask_cards,
    ask_odds,
    ask_prompt,
    ask_which_throw,
    countdown.count_down,
    *children.ANSWERS,
)
