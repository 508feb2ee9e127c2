name: Share the Load
summary: Tie two people together so that every wound and burden is split between them.
school: filimancy
otherSchools: [biomancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 1 }
difficulty: 2
speed: standard
range: near
extent: Two willing creatures
duration: Up to one Period
slot: concentration
effect: While the two stay within Far of each other, any HP that one would lose is divided evenly, with the odd
  point going to the one who was struck. Weight and weariness are split in the same way, so one can hang from a
  ledge on the strength of both. Healing and Strain are not shared. Either can end the bond as a Free Action.
twist: The bond runs one way. The healthier of the two takes all the harm for both.
safety: You are tied to both and get nothing back. The next wound that each suffers costs you 1 HP as well.
safetyAt:
  moderate: Each costs you 3 HP.
  major: You suffer both wounds in full.
  dire: You suffer all their wounds in full until dawn.
prepared:
  text: You choose the division of each wound.
  bonus: 0
charmed:
  sympathy: a hair from each, knotted together
rite:
  text: The bond holds at any distance, and shares out sickness and childbirth too.
  sympathy: a blanket that both have slept under
  consent: both of them
  toll: each keeps the other's scars
  duration: One season
  slot: none
keywords: [protect, bond, share damage, defence, carry, bodyguard]
related:
  - agate/bank-the-blow
  - agate/put-off-the-wound
  - agate/one-net
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
