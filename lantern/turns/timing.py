"""Every length of time that turn-taking goes by, in seconds on the audio's clock."""

# Silence that ends a sentence. A whole command needs only the pause that ends an utterance.
WHOLE = 0.0
# A look-up that someone may want to themselves leaves time for "privately" to follow.
MAY_BE_PRIVATE = 0.5
# Speech this near a "yes" makes it a part of other talk.
SAME_TALK = 0.65
MAY_GO_ON = 0.85
THINKING = 1.5
UNFINISHED = 2.2

# How long speech needs no wake phrase: after a call, a reply, a question, and one that takes any words.
AFTER_CALL, AFTER_REPLY, AFTER_QUESTION, FOR_DICTATION = 8.0, 5.0, 6.0, 10.0
# People start to speak as they press a key, and answer over a question's last word.
EARLY_PRESS, EARLY_ANSWER = 0.5, 0.7

LONGEST_SENTENCE = 24.0
# Words that make no command or answer in this long are the table's talk.
LONGEST_MUDDLE = 7.0
# Speech that has lasted this long is no afterthought to a command.
LONGEST_AFTERTHOUGHT = 2.5
# This much of earlier talk is heard again, since a cut or a pause may fall inside the wake phrase.
OVERLAP, ONE_WORD = 1.5, 0.5

# Lantern lowers its voice for speech that has lasted so long, until it is too long to be a call.
LOWER_AFTER, LOWER_UNTIL = 0.12, 4.0
# Talk that never pauses is looked into so often; sooner if it seemed to hold a command, or is over a reply.
LOOK_EVERY, LOOK_AGAIN, LOOK_OVER_A_REPLY = 4.0, 1.0, 0.9
