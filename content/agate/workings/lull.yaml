name: Lull
summary: Remind someone how tired they are.
school: animancy
otherSchools: [biomancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 1 }
difficulty: 2
speed: standard
range: near
extent: One creature
duration: Up to one Period
effect: A target that is bored, comfortable or weary must resist or fall asleep, settling quietly first. It wakes if
  hurt or shaken, and believes that it dropped off by itself. One that is alarmed or fighting only yawns, and takes
  a Hindrance on its next check. A willing target sleeps soundly through pain, even a surgeon's.
twist: The target falls asleep and starts to walk, following you and murmuring whatever is on its mind.
safety: You yawn until your jaw cracks, and sleep for a Turn or until shaken.
safetyAt:
  moderate: Nothing wakes you for five Turns.
  major: Nothing wakes you until dawn.
  dire: You sleep for a month.
prepared:
  text: "The yawn is catching: one creature that sees it must resist as well."
  bonus: 0
charmed:
  sympathy: a dried poppy head
  grimoire: true
rite:
  text: A willing sleeper needs no food, and no illness or poison in them advances.
  sympathy: a lullaby written out by someone who loves them
  consent: the sleeper, or their next of kin
  toll: you keep watch one night in every three
  duration: Up to one season
keywords: [sleep, stealth, guard, calm, nonlethal, rest]
related:
  - agate/cuckoos-egg
  - agate/salt-sleep
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
