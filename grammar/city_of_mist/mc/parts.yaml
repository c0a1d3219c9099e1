# The words by which the MC asks, in private, for each kind of item in a case.
spectrum: spectrum maximum max defence defense weakness weak vulnerable beat defeat stats
immunity: spectrum immune immunity immunities defence defense resist stats
filter: spectrum filter defence defense resist armor stats
countdown: spectrum countdown clock
outcome: countdown clock outcome
custom_move: custom special ability abilities
soft_move: soft
hard_move: hard
size: size big collective
status: status
clue: clue evidence
person: people person witness suspect
lead: lead next
depth: depth deep
description: description look
truth: truth really solution mystery
hook: hook
secret: secret
title: called title
