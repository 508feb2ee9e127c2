name: Astral Sight
summary: Opens your senses to the Astral Realm.
discipline: spirit
tier: basic
description: >-
  You look across into the Astral without leaving your body. Whatever is there can tell that you are looking.
forms:
  - name: Astral Sight
    effect: >-
      You see and hear the spirits around you, and can tell when one is riding a person or an object. The double image
      puts your other Vision rolls at −2.
    cost: 2
    castingTime: 2
    range: Self
    duration: 10 minutes
    maintenance: 1
  - name: Read Aura
    effect: >-
      You learn whether the subject is Manablooded, and whether a spirit has possessed them or bargained with them in
      the past month. You will know their aura again under any disguise.
    cost: 3
    castingTime: 3
    range: 5
    rangePenalty: per-yard
    resistedBy: { trait: Will }
    duration: Instant
  - name: Last Impression
    effect: >-
      At a body or a place of death no more than three days old, you live through the dead person's last 10 seconds as
      they sensed them. If the death was violent, make a Fright Check.
    cost: 7
    castingTime: 60
    range: Touch
    duration: Instant
    materials:
      - a stick of incense
keywords: [see spirits, aura, detect, ghost, possession, astral]
related:
  - niyala/call-spirit
  - niyala/sense-mana
basis: stand-in
source:
  title: Written for Grimoire
licence: mit
