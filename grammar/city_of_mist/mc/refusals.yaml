# None of these may quote what the MC said.
no_dangers: There are no Dangers yet. Say "add a Danger", and its name.
no_locations: There are no locations yet. Say "add a location", and its name.
no_case: There is no case to close.
unknown_danger: I know no such Danger.
unknown_location: I know no such location.
unknown_spectrum: That Danger has no such spectrum. Nothing changed.
which_danger: Which Danger? Say its name, or its number.
which_location: Which location? Say its name, or its number.
which_danger_name: What is the Danger called?
which_location_name: What is the location called?
which_part_name: What is the part that splits off called?
which_depth: At what depth?
which_size: What size factor, from one to four?
which_secret: What shall I keep secret?
which_spectrum: Which spectrum? Say its name, or its number.
which_spectrum_words: What is it called, and what is its maximum?
which_danger_status: Which status?
which_danger_tier: What tier?
whose_description: Say whose it is, as in "describe location two as", and the words.
spectrum_unclear: A spectrum needs a name and a maximum, as in "add a spectrum hurt four". Nothing changed.
entry_name_taken: One name is used twice. Choose a different one.
screen_full: I can keep {entries} Dangers, as many locations, and {letters} letters about them. Remove some first.
danger_overloaded: That Danger has too many statuses. Remove one first.
danger_lacks_status: That Danger has no such status.
bad_maximum: A spectrum's maximum can be from one to {highest}. Nothing changed.
bad_size: A size factor can be from {lowest} to {highest}. Nothing changed.
bad_depth: A depth can be from {lowest} to {highest}. Nothing changed.
bad_filter: A filter can take off up to {highest} tiers. Nothing changed.
bad_danger_tier: A tier can be from {lowest} to {highest}. Nothing changed.
lead_to_nowhere: A lead joins two locations of the case. Name them both.
no_countdown: There is no such countdown to use. Nothing changed.
no_collective: That Danger is not a collective.
no_such_detail: I find no such thing there. Nothing changed.
several_details: More than one fits. Say more of its words, or its number.
nothing_hidden: There is nothing of that kind left to reveal.
revealed_already: "{title} is already revealed."
who_is_mc: Who is the MC?
mc_stands: "{name} is the MC. Change that all the same?"
mcs_to_reveal: "{name} is the MC. Reveal that all the same?"
does_immunity_apply: MC, does an immunity apply to that?
really_reveal_truth: Reveal the truth of the case to everyone?
really_reveal_everything: Reveal all its secrets to everyone?
really_reveal_location: MC, shall I reveal that location?
really_reveal_arrival: MC, shall I reveal that location, if the case has it?
really_close_case: Close the case, and put away all its locations and Dangers?
filed_name_taken: "{sort} number {number} has the name of an earlier one, or of someone at the table."
empty_case: There is nothing in the case.
filed_lead_to_nowhere: Location number {number} leads to a location that the case lacks.
really_reveal_found: MC, shall I reveal the clue with those words, if the case has one?
bad_count: I can add up to {highest} of one Danger at once. For more, make it a collective.
too_many_alike: That is too many of one Danger to tell apart. Remove some, or make it a collective.
