"""The kinds of English words that matching treats apart, spelled as `tokens` leaves them."""

Phrases = frozenset[tuple[str, ...]]


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _phrases(text: str) -> Phrases:
    return frozenset(tuple(phrase.split()) for phrase in text.split(","))


def _table(text: str) -> dict[str, str]:
    return dict(entry.strip().split(" ", 1) for entry in text.split(","))


HESITATIONS = _words("um umm uhm uh uhh er err erm ehm ah ahh eh hm hmm mm mmm")
# Said before a sentence that is still on its way.
STALLING = HESITATIONS | _words("oh so well and")
# A sentence that ends on one of these is still on its way.
DANGLING = HESITATIONS | _words(
    "the a an my our your their of to with without and or but from into at because against plus minus "
    "is are was were called named very"
)
NEGATIONS = _words("not no never without neither nor none nothing nobody except instead")
SIGNS = _words("minus plus")
ARTICLES = _words("the a my our your their")
OWNERS = ARTICLES - {"a"} | _words("her his")
PRONOUNS = _words("i we she he they it that this there you")
# Put before a command, these make it a question about the command: "did we turn the key".
ASKING = _words("is are was were do does did have has had should would will")
FUNCTION_WORDS = (
    ARTICLES
    | PRONOUNS
    | ASKING
    | _words("her his its these those me us him them am be been can could may shall")
    | _words("to of for with on in at by as from into about and or so then some any")
)
BEFORE_PRONOUN_ONE = _words(
    "this that the which last next loved any every active current other wrong plain normal new"
)
QUESTION_WORDS = _words("what where which who whose why how")
CONDITIONS = _words("if unless when before after until whether suppose")
# These put a command off, or in doubt.
HEDGES = _words("yet later soon almost nearly might hold wait earlier already ago yesterday usually always")
# What follows these is a character's speech.
QUOTING = _words("says screams shouts whispers yells mutters cries asks tells replies")
# Words of any request, which tell nothing against a cue.
CHAT = _words(
    "think reckon guess suppose believe feel feels seems say said mean want wants wanted need needs needed "
    "like love fancy ready happy keen let get gets got getting go going gone give make makes have having "
    "take put try come see please thanks kindly mind bother care help lantern folks guys everyone everybody "
    "people gang good great fine nice lovely brilliant cool perfect right alright okay yeah yes yep well "
    "sorry oops whoops definitely certainly surely clearly obviously probably honestly actually really "
    "properly officially totally absolutely pretty quite rather very bit little quick quickly sec just but "
    "because though all here now today tonight time thing things stuff point ahead must ought meant "
    "supposed gonna better best sure possible able being does doing ever even still there again anyway "
    "afraid agreed whatever agree agrees decided group table thinks reckons wanna bet so too some idea hey "
    "hi oh"
)
SMALL_WORDS = FUNCTION_WORDS | CHAT | NEGATIONS | QUESTION_WORDS
NO_NAME = PRONOUNS | ASKING | NEGATIONS | _words("me us them am to for with because just get let")
# In speech with no commas, a new clause starts at these.
REQUESTS = _phrases(
    "let us, let me, can we, can i, can you, could we, could i, could you, shall we, would you, will you,"
    "please, i think, i reckon, i guess, i want, i need, i would like, we would like, i will, we will,"
    "we should, we can, time to, time for, it is time, i am, we are, i have, we have, what, where, who,"
    "whose, how, which"
)
REASONS = _words("because cos cause coz since")
ORDINALS = _words("first second third fourth fifth sixth seventh eighth ninth tenth once twice")
COUNTS = {"first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5, "sixth": 6}
COUNTS |= {"once": 1, "single": 1, "twice": 2, "couple": 2, "pair": 2, "both": 2}
EVERYONE = _words("everyone everybody all both each whole crew")
# A thing that was just spoken of, as in "that one".
POINTING = _words("it that this them those these the same last 1")
GENDERS = _table("she she, her she, hers she, herself she, he he, him he, his he, himself he")

THANKS = _phrases("please, thanks, thank you, cheers")
# After dictation, these are no part of it.
AFTERWORDS = THANKS | _phrases(
    "if you would, if you could, if you do not mind, would you, will you, could you, thanks a lot,"
    "thanks very much, thank you very much"
)
# Padding that may stand anywhere.
PADDING = THANKS | _phrases(
    "just, now, right now, then, kindly, quickly, really, maybe, perhaps, basically, also, again, for me,"
    "for us, for now, you know, i think, i guess, i suppose, kind of, sort of, like, if you would,"
    "if you could, if you can, if you like, if you do not mind, when you are ready, would you, will you,"
    "could you, can you, shall we, go ahead and, go ahead, exactly, currently, actually, oh, okay, as well,"
    "thanks a lot, thank you very much, thanks very much, mate, by the way, anyway, simply, real quick,"
    "if possible, if that is okay, if that is all right, ta, folks, guys, i reckon, officially"
)
# Padding only at the very end.
TAGS = _phrases(
    "does not it, do not you, is not it, has not it, did not it, do not we, have not we, should not we,"
    "do not you think, too, yeah, i would say, i believe, you reckon, will you please, for a sec,"
    "for a second, by any chance"
)
# Padding only before a command: later, "well" and "right" mean something.
OPENERS = _phrases(
    "so, and, but, well, right, alright, all right, yeah, yes, yep, hey, hi, hello, sorry, excuse me, oops,"
    "whoops, wait, hang on, hold on, good, great, fine, cool, sure, first, let us, let me, can i, could i,"
    "may i, can we, could we, shall i, i will, we will, i want to, we want to, i would like to,"
    "we would like to, i would like you to, i want you to, i need to, we need to, i need you to,"
    "i am going to, we are going to, would you mind, do you mind, do you think you could, try to, try and,"
    "try, time to, it is time to, we should, i should, we can, i had better, we had better, i would better,"
    "how about, how about we, why do not we, why do not you, tell me, tell us, remind me, remind us,"
    "do you know, i wonder, i was wondering, i want to know, i would like to know, quick question,"
    "let us say, go on, go on and, okey dokey, oh dear, ugh, ooh, aha, now then, right then, righto,"
    "i believe, i feel like, it looks like, looks like, sounds like, i would say, i vote we, i suggest we,"
    "i would love to, we have to, i have to, we ought to, we may as well, we might as well, is it okay to,"
    "is it possible to, any chance you could, be a dear and, do me a favor and, we are ready to,"
    "i am ready to, you can, you may, we would like you to, would you be so kind as to, we agree,"
    "we all agree, i reckon, i think we can, i think we should, can you tell me"
)
# Not part of dictated words that open a command: "okay so red shoes is a shadow".
LEAD_INS = _words("okay so and alright yeah please maybe ooh oh")
# A new clause starts after these.
JOINERS = _phrases("and, so, then, but, that is, which is, which means, because, therefore, just, go ahead")

# What people say between a slip and its correction.
CORRECTIONS = _phrases(
    "no, nope, sorry, wait, actually, oops, rather, or rather, hang on, hold on, i mean, i meant, make that,"
    "make it, scratch that, correction, never mind, on second thought, on second thoughts"
)
# After a pause, these show that the sentence before it is not over.
TAKING_BACK = NEGATIONS | _words("wait actually sorry cancel mean hang hold")
TITLES = _words(
    "doctor dr mr mrs ms miss mister professor father sister brother aunt auntie uncle grandma grandpa "
    "granny nana cousin captain sir lady old little my her his their our"
)

CONTRACTIONS = _table(
    "can't can not, cant can not, cannot can not, won't will not, wont will not, shan't shall not,"
    "ain't is not, let's let us, lets let us, dont do not, doesnt does not, didnt did not, isnt is not,"
    "arent are not, wasnt was not, havent have not, hasnt has not, shouldnt should not, couldnt could not,"
    "wouldnt would not, im i am, ive i have, whats what is, wheres where is, whos who is, thats that is,"
    "hows how is, theres there is, gonna going to, wanna want to, gotta got to, gimme give me,"
    "lemme let me, kinda kind of, sorta sort of, dunno do not know"
)
ENDINGS = _table("n't not, 's is, 're are, 'm am, 'll will, 've have, 'd would")
ABBREVIATIONS = _table(
    "ok okay, pls please, plz please, dr doctor, mr mister, vs versus, oz ounce,"
    "1st first, 2nd second, 3rd third, 4th fourth, 5th fifth, 6th sixth, 7th seventh, 8th eighth"
)
SPELLINGS = _table(
    "an a, dee d, negative minus, mum mom,"
    "grey gray, whilst while, towards toward, backwards backward, forwards forward, burnt burned,"
    "learnt learned, defence defense, offence offense, licence license, practise practice, storey story,"
    "dialogue dialog, catalogue catalog, epilog epilogue, prolog prologue, monolog monologue,"
    "sixes six, programme program, judgement judgment, jewellery jewelry, sceptic skeptic, cheque check"
)

NUMBER_HOMOPHONES = {"to": 2, "too": 2, "for": 4, "fore": 4, "won": 1, "ate": 8}
# Words that spelling rules do not show to sound the same.
HOMOPHONES = _phrases(
    "roll role, rolls roles,  key quay, die dye, tier tear, there their,  new knew,"
    "whose whois, its itis, your youare, here hear, whole hole, scene seen, read red, weak week, pause paws,"
    "some sum, by buy bye, which witch, where wear, way weigh, wait weight, break brake, peace piece, is has"
)
