name: Edit Memory
summary: Finds a memory and sharpens, removes or rewrites it.
discipline: mind
tier: advanced
description: >-
  You work on what a subject remembers. The change outlasts the magic, but it does nothing to recordings, and the two
  may be compared.
forms:
  - name: Edit Memory
    effect: >-
      You replace up to an hour of the subject's past with a version that you narrate as you cast. Each time they meet
      firm evidence against it, they may roll IQ − 2 to realise that the memory is false.
    cost: 18
    castingTime: 300
    range: Touch
    resistedBy: { trait: Will }
    duration: Instant
    focus:
      - an object or picture from the time concerned
  - name: Lose the Moment
    effect: >-
      The subject forgets the last minute for good, and stands blinking for 1d6 seconds. Most assume that their
      attention wandered.
    cost: 7
    castingTime: 1
    range: Touch
    resistedBy: { trait: Will }
    duration: Instant
  - name: Relive
    effect: >-
      A willing subject relives one scene from the past year and can describe it in perfect detail, down to a number
      plate or a passcode that they only glimpsed.
    cost: 3
    castingTime: 30
    range: Touch
    duration: 10 minutes
    maintenance: 2
    qualities: [constant]
keywords: [memory, forget, erase, false memory, recall, witness]
related:
  - niyala/control-thoughts
  - niyala/read-thoughts
basis: stand-in
source:
  title: Written for Grimoire
licence: mit
