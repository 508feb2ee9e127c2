name: Dispel
summary: Shakes a spell apart by sounding against it.
discipline: resonance
tier: basic
description: >-
  You find the note that a piece of magic holds, and cancel it. Whatever the spell has already done stays done, and it
  leaves its echo as usual.
forms:
  - name: Dispel
    effect: >-
      One running spell or held charge that you know of ends. It resists with the skill at which it was cast, even if
      its caster is absent.
    cost: 5
    castingTime: 2
    range: 20
    rangePenalty: speed-range
    resistedBy: { trait: Spell skill }
    duration: Instant
  - name: Counterspell
    effect: >-
      Cast it as someone whom you can see completes a spell. Unless they resist with their skill in that spell, it has
      no effect, and they still pay its cost.
    cost: 6
    castingTime: 1
    range: 20
    rangePenalty: speed-range
    resistedBy: { trait: Spell skill }
    duration: Instant
    qualities: [reactive]
  - name: Spellbreaker
    effect: >-
      The next creature or object that your hand or conduit strikes loses the costliest spell that is running on it,
      which resists with the skill at which it was cast. Manamatter that is struck and fails to resist shatters.
    cost: 4
    castingTime: 1
    range: Touch
    resistedBy: { trait: Spell skill }
    duration: 1 minute
    qualities: [charged]
keywords: [dispel, counterspell, antimagic, protect, interrupt]
related:
  - niyala/null-field
  - niyala/sense-mana
basis: stand-in
source:
  title: Written for Grimoire
licence: mit
