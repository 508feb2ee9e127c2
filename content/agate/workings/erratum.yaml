name: Erratum
summary: Correct one word of somebody else's Working while they are casting it.
school: logomancy
otherSchools: [archemancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 3 }
difficulty: 5
speed: free
range: far
extent: One Working as it is cast
duration: Instant
effect: "When you see a Working of Difficulty 7 or less being cast, amend it in one way: its target becomes another
  in range, its Range shrinks by two steps, or its duration becomes one round. Its caster can resist. If they used a
  spoken component, they do so with a Hindrance. You can amend one Working a round, and doing so uses up your next
  Standard Action."
twist: The correction takes, but it is a misprint. One letter of the Working's name changes, and the Weaver rules on
  what that does.
safety: You correct its target to yourself, or if it was helpful, to your worst enemy present.
safetyAt:
  major: It also lasts twice as long, or gains two dice.
  dire: Every Working cast Near you for a Period goes the same way.
prepared:
  text: If the Working is also in your spellbook, you can amend it at any Difficulty, or simply strike it out.
keywords: [counterspell, dispel, counter, redirect, interrupt, defence]
related:
  - agate/tip-of-the-tongue
  - agate/strike-the-name
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
