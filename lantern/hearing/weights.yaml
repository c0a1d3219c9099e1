# What each sign adds to the log of the odds, at each stage of hearing. docs/hearing.md has the method.
# `python -m bench.listening` fits the numbers. A sign that tells for or against is kept to that side.
call:
  call:
    means: Every sound with words that are like the phrase.
    weights: {first: 2.05, second: 1.93}
  written:
    means: The transcript made without hints has the phrase, letter for letter.
    tells: for
    weights: {first: 2.90, second: 1.37}
  hinted_written:
    means: The transcript made with hints has it.
    tells: for
    weights: {first: 0.67, second: 1.47}
  doubt:
    means: How much worse the phrase fits the sound than the words that were written without hints.
    tells: against
    weights: {first: 0.00, second: 0.00}
  first_doubt:
    means: The log of that, since the first few points say the most.
    tells: against
    weights: {first: -1.11, second: 0.00}
  hinted_doubt:
    means: The same shortfall with hints, which make up for a rare word.
    tells: against
    weights: {first: -0.16, second: -0.13}
  surprise:
    means: How unlikely the words of the phrase alone are, at their place.
    tells: against
    weights: {first: -0.99, second: 0.00}
  hinted_surprise:
    means: The same with hints.
    tells: against
    weights: {first: -0.85, second: 0.00}
  nearly:
    means: Those words are nearly the phrase.
    tells: for
    weights: {first: 0.34, second: 0.00}
  unheard:
    means: The letters of the phrase that the whole transcript is too short for, as with a cough.
    tells: against
    weights: {first: -0.36, second: -0.22}
  alone:
    means: Nothing comes before or after it.
    tells: for
    weights: {first: 0.80, second: 1.45}
  understood:
    means: What follows would be acted on if it were typed.
    tells: for
    weights: {first: 0.00, second: 0.26}
  larger_written:
    means: The larger model wrote the phrase.
    tells: for
    weights: {first: 0.00, second: 0.46}
  larger_doubt:
    means: As doubt, by the larger model.
    tells: against
    weights: {first: 0.00, second: -0.18}
  larger_first_doubt:
    means: As first_doubt, by the larger model.
    tells: against
    weights: {first: 0.00, second: -1.44}
  larger_surprise:
    means: As surprise, by the larger model.
    tells: against
    weights: {first: 0.00, second: -0.45}
  larger_hinted_surprise:
    means: As hinted_surprise, by the larger model.
    tells: against
    weights: {first: 0.00, second: -0.39}
  larger_nearly:
    means: As nearly, by the larger model.
    tells: for
    weights: {first: 0.00, second: 1.00}
words:
  plain:
    means: With hints and without, the transcripts are the same listed command. No other sign is needed.
    weights: {answer: 0.00, searched: 0.00, second: 0.00, second_answer: 0.00, written: 4.36}
  reading:
    means: Every other reading.
    weights: {answer: 3.00, searched: 3.78, second: 2.70, second_answer: 3.72, written: 3.77}
  fit:
    means: How much worse it fits the sound than the best sentence does, without hints.
    tells: against
    weights: {answer: 0.00, searched: -0.20, second: 0.00, second_answer: 0.00, written: -0.10}
  hinted_fit:
    means: The same with hints.
    tells: against
    weights: {answer: -0.68, searched: -0.18, second: -0.09, second_answer: -0.19, written: -0.25}
  larger_fit:
    means: The same by the larger model.
    tells: against
    weights: {answer: 0.00, searched: 0.00, second: -0.24, second_answer: -0.30, written: 0.00}
  best_fit:
    means: The log of the least of those shortfalls.
    tells: against
    weights: {answer: -0.47, searched: 0.00, second: 0.00, second_answer: -1.05, written: 0.00}
  murk:
    means: How badly even the best sentence fits.
    tells: against
    weights: {answer: -0.76, searched: -0.65, second: -0.21, second_answer: -1.82, written: -0.80}
  length:
    means: The log of its letters.
    weights: {answer: -0.03, searched: 1.05, second: 1.11, second_answer: -0.30, written: 0.46}
  unsaid:
    means: The letters that it lacks, beside the longest transcript. In noise it is cheap to stop early.
    tells: against
    weights: {answer: -0.64, searched: -0.23, second: -0.31, second_answer: -0.59, written: -0.10}
  added:
    means: The letters that it adds.
    tells: against
    weights: {answer: -0.78, searched: 0.00, second: 0.00, second_answer: -0.36, written: 0.00}
  unlike:
    means: How unlike the nearest transcript it is.
    tells: against
    weights: {answer: 0.00, searched: -0.39, second: -0.53, second_answer: 0.00, written: 0.00}
  first:
    means: It does the same as the most trusted transcript.
    tells: for
    weights: {answer: 0.00, searched: 0.00, second: 0.19, second_answer: 0.00, written: 0.00}
  agreed:
    means: The share of the transcripts that do the same as it.
    tells: for
    weights: {answer: 0.00, searched: 0.00, second: 0.00, second_answer: 0.00, written: 0.67}
  unanimous:
    means: All of them do.
    tells: for
    weights: {answer: 0.00, searched: 0.08, second: 0.77, second_answer: 0.00, written: 0.00}
  nothing_followed:
    means: Without hints, nothing was written after the wake phrase.
    tells: against
    weights: {answer: 0.00, searched: -1.98, second: -2.10, second_answer: 0.00, written: -1.34}
  listed:
    means: It is a listed sentence.
    tells: for
    weights: {answer: 1.30, searched: 1.37, second: 1.69, second_answer: 0.62, written: 0.54}
  repaired:
    means: How far it is from one.
    tells: against
    weights: {answer: 0.00, searched: -0.61, second: -0.56, second_answer: 0.00, written: -1.59}
  meaning:
    means: The log of its probability as a typed line.
    tells: for
    weights: {answer: 0.00, searched: 1.75, second: 1.55, second_answer: 0.00, written: 2.27}
  usual:
    means: It is one of the sentences that are said all evening.
    tells: for
    weights: {answer: 0.00, searched: 0.05, second: 0.11, second_answer: 0.00, written: 0.00}
  names:
    means: How many of the table's own names it holds. A recognizer thinks them rarer than they are here.
    tells: for
    weights: {answer: 0.00, searched: 0.50, second: 0.93, second_answer: 0.00, written: 0.00}
  tail:
    means: Other talk follows it.
    weights: {answer: 0.00, searched: 0.14, second: 0.23, second_answer: 0.00, written: 0.32}
  crucial_word_lost:
    means: It drops a number, minus or negation that every transcript has.
    tells: against
    weights: {answer: -1.07, searched: -0.70, second: -0.96, second_answer: -1.57, written: 0.00}
  name_lost:
    means: A pronoun or a small word stands where another reading has a name.
    tells: against
    weights: {answer: 0.00, searched: 0.00, second: -0.68, second_answer: 0.00, written: -0.08}
  dictated:
    means: It holds words of the speaker's own, which fit any sound.
    weights: {answer: 0.00, searched: 1.03, second: 0.48, second_answer: 0.00, written: 1.27}
  prose:
    means: Those may run to several sentences.
    weights: {answer: 0.00, searched: -0.83, second: -0.48, second_answer: 0.00, written: -0.58}
  unclear:
    means: How near the least clear dictated word is to some other word.
    tells: against
    weights: {answer: 0.00, searched: -1.06, second: -0.90, second_answer: 0.00, written: -1.02}
