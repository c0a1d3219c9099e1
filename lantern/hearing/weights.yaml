# What each sign adds to the log of the odds, at each stage of hearing. docs/hearing.md has the method.
# `python -m bench.listening` fits the numbers. A sign that tells for or against is kept to that side.
call:
  call:
    means: Every sound with words that are like the phrase.
    weights: {first: 1.49, second: 1.44}
  written:
    means: The transcript made without hints has the phrase, letter for letter.
    tells: for
    weights: {first: 3.03, second: 1.72}
  hinted_written:
    means: The transcript made with hints has it.
    tells: for
    weights: {first: 0.85, second: 0.95}
  doubt:
    means: How much worse the phrase fits the sound than the words that were written without hints.
    tells: against
    weights: {first: 0.00, second: 0.00}
  first_doubt:
    means: The log of that, since the first few points say the most.
    tells: against
    weights: {first: -0.94, second: 0.00}
  hinted_doubt:
    means: The same shortfall with hints, which make up for a rare word.
    tells: against
    weights: {first: -0.18, second: -0.17}
  surprise:
    means: How unlikely the words of the phrase alone are, at their place.
    tells: against
    weights: {first: -1.12, second: 0.00}
  hinted_surprise:
    means: The same with hints.
    tells: against
    weights: {first: -0.67, second: 0.00}
  nearly:
    means: Those words are nearly the phrase.
    tells: for
    weights: {first: 0.41, second: 0.15}
  unheard:
    means: The letters of the phrase that the whole transcript is too short for, as with a cough.
    tells: against
    weights: {first: -0.13, second: 0.00}
  alone:
    means: Nothing comes before or after it.
    tells: for
    weights: {first: 0.69, second: 1.46}
  understood:
    means: What follows would be acted on if it were typed.
    tells: for
    weights: {first: 0.10, second: 0.53}
  larger_written:
    means: The larger model wrote the phrase.
    tells: for
    weights: {first: 0.00, second: 0.77}
  larger_passed_over:
    means: The larger model wrote only what follows it.
    weights: {first: 0.00, second: -1.43}
  larger_doubt:
    means: As doubt, by the larger model.
    tells: against
    weights: {first: 0.00, second: -0.10}
  larger_first_doubt:
    means: As first_doubt, by the larger model.
    tells: against
    weights: {first: 0.00, second: -1.59}
  larger_surprise:
    means: As surprise, by the larger model.
    tells: against
    weights: {first: 0.00, second: -0.32}
  larger_hinted_surprise:
    means: As hinted_surprise, by the larger model.
    tells: against
    weights: {first: 0.00, second: -0.90}
  larger_nearly:
    means: As nearly, by the larger model.
    tells: for
    weights: {first: 0.00, second: 1.35}
words:
  plain:
    means: With hints and without, the transcripts are the same listed command. No other sign is needed.
    weights: {answer: 0.00, searched: 0.00, second: 0.00, second_answer: 0.00, written: 4.37}
  reading:
    means: Every other reading.
    weights: {answer: 3.01, searched: 3.53, second: 2.85, second_answer: 3.61, written: 3.67}
  fit:
    means: How much worse it fits the sound than the best sentence does, without hints.
    tells: against
    weights: {answer: 0.00, searched: -0.17, second: 0.00, second_answer: 0.00, written: -0.09}
  hinted_fit:
    means: The same with hints.
    tells: against
    weights: {answer: -0.68, searched: -0.18, second: -0.09, second_answer: -0.20, written: -0.30}
  larger_fit:
    means: The same by the larger model.
    tells: against
    weights: {answer: 0.00, searched: 0.00, second: -0.22, second_answer: -0.27, written: 0.00}
  best_fit:
    means: The log of the least of those shortfalls.
    tells: against
    weights: {answer: -0.49, searched: 0.00, second: 0.00, second_answer: -1.16, written: 0.00}
  murk:
    means: How badly even the best sentence fits.
    tells: against
    weights: {answer: -0.74, searched: -0.78, second: -0.43, second_answer: -1.89, written: -0.70}
  length:
    means: The log of its letters.
    weights: {answer: -0.03, searched: 1.03, second: 1.14, second_answer: -0.29, written: 0.57}
  unsaid:
    means: The letters that it lacks, beside the longest transcript. In noise it is cheap to stop early.
    tells: against
    weights: {answer: -0.67, searched: -0.20, second: -0.30, second_answer: -0.58, written: -0.16}
  added:
    means: The letters that it adds.
    tells: against
    weights: {answer: -0.79, searched: 0.00, second: 0.00, second_answer: -0.33, written: 0.00}
  unlike:
    means: How unlike the nearest transcript it is.
    tells: against
    weights: {answer: 0.00, searched: -0.41, second: -0.62, second_answer: 0.00, written: 0.00}
  first:
    means: It does the same as the most trusted transcript.
    tells: for
    weights: {answer: 0.00, searched: 0.00, second: 0.24, second_answer: 0.04, written: 0.00}
  agreed:
    means: The share of the transcripts that do the same as it.
    tells: for
    weights: {answer: 0.00, searched: 0.00, second: 0.00, second_answer: 0.04, written: 0.36}
  unanimous:
    means: All of them do.
    tells: for
    weights: {answer: 0.00, searched: 0.33, second: 1.14, second_answer: 0.04, written: 0.15}
  nothing_followed:
    means: Without hints, nothing was written after the wake phrase.
    tells: against
    weights: {answer: 0.00, searched: -1.72, second: -1.95, second_answer: 0.00, written: -0.92}
  listed:
    means: It is a listed sentence.
    tells: for
    weights: {answer: 1.29, searched: 1.60, second: 2.01, second_answer: 0.78, written: 0.61}
  repaired:
    means: How far it is from one.
    tells: against
    weights: {answer: 0.00, searched: -0.06, second: -0.25, second_answer: 0.00, written: -1.61}
  meaning:
    means: The log of its probability as a typed line.
    tells: for
    weights: {answer: 0.00, searched: 1.79, second: 1.62, second_answer: 0.00, written: 1.91}
  usual:
    means: It is one of the sentences that are said all evening.
    tells: for
    weights: {answer: 0.00, searched: 0.00, second: 0.12, second_answer: 0.00, written: 0.00}
  names:
    means: How many of the table's own names it holds. A recognizer thinks them rarer than they are here.
    tells: for
    weights: {answer: 0.00, searched: 0.59, second: 0.61, second_answer: 0.00, written: 0.00}
  tail:
    means: Other talk follows it.
    weights: {answer: 0.00, searched: 0.14, second: 0.12, second_answer: 0.00, written: 0.34}
  crucial_word_lost:
    means: It drops a number, minus or negation that every transcript has.
    tells: against
    weights: {answer: -1.05, searched: -0.60, second: -1.01, second_answer: -1.52, written: 0.00}
  name_lost:
    means: A pronoun or a small word stands where another reading has a name.
    tells: against
    weights: {answer: 0.00, searched: 0.00, second: -0.99, second_answer: 0.00, written: -0.11}
  dictated:
    means: It holds words of the speaker's own, which fit any sound.
    weights: {answer: 0.00, searched: 0.91, second: 0.12, second_answer: 0.00, written: 1.28}
  prose:
    means: Those may run to several sentences.
    weights: {answer: 0.00, searched: -1.55, second: -0.45, second_answer: 0.00, written: -0.75}
  unclear:
    means: How near the least clear dictated word is to some other word.
    tells: against
    weights: {answer: 0.00, searched: -0.89, second: -0.81, second_answer: 0.00, written: -1.01}
