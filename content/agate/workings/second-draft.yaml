name: Second Draft
summary: Strike out the last round, and let everyone try it again.
school: chronomancy
otherSchools: [animancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 5 }
difficulty: 9
speed: free
range: near
extent: Everyone in a Zone
zone: true
duration: Instant
effect: Everything in the Zone returns to how it stood at the start of your previous turn, including the wounded and
  the newly dead. Only you remember. Others repeat what they did unless given a reason to change, but all dice are
  rolled afresh. Your Strain is not undone, and you cannot cast this again until you have slept.
twist: The round is struck out, and everyone remembers it except you.
safety: You live the round a dozen times and cannot change it. Suffer again all the harm that it did you, and lose
  your next turn.
safetyAt:
  dire: You live it for what feels like a year, and cannot act for a Period.
prepared:
  text: One ally whom you are touching remembers too.
keywords: [rewind, undo, reroll, time, save, retry]
related:
  - agate/half-a-step-early
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
