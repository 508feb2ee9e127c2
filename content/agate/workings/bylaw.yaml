name: Bylaw
summary: Proclaim one rule for a place, and have the place enforce it.
school: logomancy
otherSchools: [filimancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 5 }
difficulty: 10
speed: standard
range: near
extent: Everyone in a Zone
zone: true
duration: Up to one Period
slot: concentration
effect: Forbid one deliberate act in no more than five words, such as "No blade shall be drawn". The words appear
  over every way in, and all who enter understand them. Anyone about to break the rule feels it and can stop. Anyone
  who goes ahead suffers the Damage Table, each time. It binds you too. You cannot forbid leaving, or anything
  needed to stay alive.
pool: { kind: damage, dice: 12, hit: 3, explode: 6 }
twist: The rule is enforced to the letter and with no sense, by a loud bell and nothing else.
safety: The rule binds only you, everywhere, for a month. Each breach costs 6 HP.
safetyAt:
  dire: It binds you for life.
prepared:
  text: You can add one exception, of up to five more words.
rite:
  text: The rule holds over a fairground, a sanctuary or a bridge.
  sympathy: a boundary stone of that place
  consent: those who live there, by a show of hands
  toll: you keep the rule yourself for life
  duration: A year and a day
  slot: none
keywords: [law, ward, forbid, truce, control, damage, area]
related:
  - agate/handfast
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
