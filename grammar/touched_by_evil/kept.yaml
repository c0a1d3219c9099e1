# grammar/table/kept.yaml describes the format.
Shadow:
  from: [add_shadow text, correct_shadow text]
  in: [shadows, reuse_shadow, remove_shadow, ShadowAdded, ShadowCorrected, ShadowRemoved, ShadowReturned, ShadowsMerged]
answer on the Neurosis card:
  from: [describe_neurosis text]
  in: [detail, NeurosisDescribed, NeurosisDeepened, NeurosisForced]
Catalyst Event:
  from: [set_catalyst text]
  in: [catalyst, PremiseGiven]
call to action:
  from: [set_call text, set_own_call text]
  in: [call, PremiseGiven, CallGiven]
setting:
  from: [set_setting text]
  in: [setting, PremiseGiven]
profession:
  from: [set_profession text]
  in: [profession, ProfessionGiven]
name:
  from: [seat_players names, name_touched_one text, add_loved_ones names, join text]
  in: [helpers, rivals, winner, victim, loved_one, loved_ones, instead_of, of, after, before, other, PlayersSeated, LovedOnesNamed, ContestRolled]
# Last, so that of one sentence the X card offers the reason first, and the name last.
relation of a Loved One:
  from: [describe_loved_one relation, add_loved_ones relations]
  in: [relation, relations]
reason for a Loved One:
  from: [describe_loved_one reason, give_reason reason, add_loved_ones reasons]
  in: [reason, reasons]
