name: Read Thoughts
summary: Listens to what is passing through a living mind.
discipline: mind
tier: basic
description: >-
  You overhear a mind without changing it. Feelings come through from any creature, but words only in a language that
  you know.
forms:
  - name: Read Thoughts
    effect: >-
      You hear one subject's surface thoughts as they think them. You cannot dig for anything, but a well-put question
      usually brings its answer to the top.
    cost: 5
    castingTime: 2
    range: 10
    rangePenalty: per-yard
    resistedBy: { trait: Will }
    duration: 1 minute
    maintenance: 3
    qualities: [constant]
  - name: Catch the Lie
    effect: >-
      You feel a twinge whenever the subject says something that they believe to be false. Evasions and honest
      mistakes pass unnoticed.
    cost: 3
    castingTime: 1
    range: 5
    rangePenalty: per-yard
    resistedBy: { trait: Will }
    duration: 10 minutes
    maintenance: 2
    qualities: [covert]
  - name: Headcount
    effect: >-
      You learn how many waking minds are in the area and roughly where, through any wall, and whether each is calm,
      afraid or hostile. Machines do not show, and nor does anyone who resists.
    cost: 3
    castingTime: 2
    range: Self
    resistedBy: { trait: Will, modifier: 2 }
    duration: Instant
    qualities: [area]
    area: { radius: 10, costPerYard: 1 }
keywords: [telepathy, mind reading, lie, interrogate, detect]
related:
  - niyala/mindlink
  - niyala/edit-memory
basis: stand-in
source:
  title: Written for Grimoire
licence: mit
