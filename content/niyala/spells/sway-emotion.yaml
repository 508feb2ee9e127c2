name: Sway Emotion
summary: Turns a feeling up or down.
discipline: mind
tier: basic
description: >-
  You strengthen or quieten an emotion, and the subject supplies their own reasons for it. Afterwards they may wonder
  what came over them.
forms:
  - name: Sway Emotion
    effect: >-
      Name one feeling, such as trust, greed or guilt. Influence rolls that play on it are at +3 against the subject,
      and those that run against it are at −3.
    cost: 4
    castingTime: 2
    range: 5
    rangePenalty: per-yard
    resistedBy: { trait: Will }
    duration: 10 minutes
    maintenance: 2
  - name: Dread
    effect: >-
      The subject is sure that you are the worst thing that could happen to them. They cannot willingly come closer to
      you, and their attacks on you are at −4.
    cost: 5
    castingTime: 1
    range: 20
    rangePenalty: speed-range
    resistedBy: { trait: Will }
    duration: 10 seconds
    maintenance: 3
  - name: Lull
    effect: >-
      Anger and panic drain out of everyone in the area who fails to resist. They will not start a fight or stampede,
      though they still defend themselves. Anyone who is hurt is freed at once.
    cost: 9
    castingTime: 3
    range: 20
    rangePenalty: speed-range
    resistedBy: { trait: Will }
    duration: 1 minute
    maintenance: 4
    qualities: [area]
    area: { radius: 4, costPerYard: 1 }
keywords: [charm, fear, calm, sleep, persuade, crowd]
related:
  - niyala/control-thoughts
  - niyala/slip-notice
basis: stand-in
source:
  title: Written for Grimoire
licence: mit
