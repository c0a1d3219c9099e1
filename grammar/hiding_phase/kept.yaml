# grammar/table/kept.yaml describes the format.
Morale:
  from: [write_card text morale, correct_card text morale]
  in: [morales, CardWritten, CardCorrected, CardRemoved]
Mystery:
  from: [write_card text mystery, correct_card text mystery]
  in: [mysteries, mystery, CardWritten, CardCorrected, CardRemoved]
answer to a Mystery:
  from: [answer_mystery text]
  in: [MysteryAnswered]
Thunder:
  from: [set_thunder text]
  in: [thunder, ThreatDescribed]
Cloud:
  from: [set_cloud text, start_phase text]
  in: [cloud, ThreatDescribed]
Heroic Feat:
  from: [use_feat text, give_feat text, rename_feat text]
  in: [named_feats, feat, FeatGiven, FeatRenamed, FeatRemoved, FeatUsed]
Tone:
  from: [name_tones names, name_tones text]
  in: [tone, tones, overtone, other_tone]
name:
  from: [name_children names, join text]
  in: [child, children, captives, holder, thrower, next, ChildrenNamed]
  keys: [feats]
