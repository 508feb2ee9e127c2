name: Mindlink
summary: Joins willing minds by a channel that no radio can jam or tap.
discipline: mind
tier: basic
description: >-
  You open a way between your mind and another that consents. Only what each of you chooses to send passes along it,
  and it holds for a mile.
forms:
  - name: Mindlink
    effect: >-
      You and up to four willing subjects, each touched during the casting, can speak silently together while within a
      mile of you.
    cost: 3
    castingTime: 5
    range: Touch
    duration: 1 hour
    maintenance: 2
    qualities: [covert]
  - name: Borrowed Eyes
    effect: >-
      Whenever you Concentrate, you see and hear through one willing person or tame animal within a mile, instead of
      through your own senses.
    cost: 4
    castingTime: 3
    range: Touch
    duration: 10 minutes
    maintenance: 2
    qualities: [controlled]
  - name: Brace the Mind
    effect: >-
      Cast it as you, or an ally whom you can see, are about to resist a Mind spell or make a Fright Check. That roll
      is at +4.
    cost: 3
    castingTime: 1
    range: 10
    duration: Instant
    qualities: [reactive]
keywords: [telepathy, message, communicate, team, protect, share senses]
related:
  - niyala/read-thoughts
basis: stand-in
source:
  title: Written for Grimoire
licence: mit
