name: Control Thoughts
summary: Directs what a subject thinks and does.
discipline: mind
tier: advanced
description: >-
  You put your own intent where the subject's should be. The further it lies from what they would have chosen, the
  harder they fight it.
forms:
  - name: Suggestion
    effect: >-
      The subject at once takes one action of your choice that fits in a single turn, such as dropping a gun, opening
      a door or pressing a key. They resist at +4 if it would plainly harm them or someone they love.
    cost: 6
    castingTime: 1
    range: 10
    rangePenalty: per-yard
    resistedBy: { trait: Will }
    duration: Instant
  - name: Halt Thought
    effect: >-
      The subject's mind stops in the middle of a thought. They are stunned, with no roll to recover, for as long as
      you maintain the spell.
    cost: 8
    castingTime: 2
    range: 10
    rangePenalty: per-yard
    resistedBy: { trait: Will }
    duration: 10 seconds
    maintenance: 4
doubt: >-
  The game gives this spell's name, and the names and basic effects of its two forms. Their figures and limits, and
  the spell's place in Mind, are ours.
keywords: [mind control, command, compel, stun, dominate]
related:
  - niyala/sway-emotion
  - niyala/edit-memory
basis: stand-in
source:
  title: Written for Grimoire, from an example in Niyala's Spellcasting rules
licence: game-facts
