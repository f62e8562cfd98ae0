comment: "Learned from 80 texts. A count beside a rule says how many had its wording."
rulebook: cafes
format: 1
language: en
statements:
  - attribute: name
    type: text
    subject: true
  - attribute: kind
    type: text
  - attribute: area
    type: text
  - attribute: seats
    type: number
  - attribute: sells
    type: list
  - attribute: dogs
    values: ["yes", "no"]

  - note: "Wordings for the facts that most often go together."

  - schema: kind_area
    text: "{name} is a {kind} in {area}."
    weight: 0.6
    beside: "36 of 38 texts"

  - schema: kind_area_seats
    text: "{name} is a {kind} in {area} with {seats} seats."
    weight: 0.61
    beside: "18 of 31 texts"

  - schema: kind_area_seats_sells_dogs
    text: "{name} is a {kind} in {area} with {seats} seats. It sells {sells}. Dogs are welcome."
    says: [dogs]
    when: dogs = yes
    weight: 0.7
    beside: "4 of 18 texts"

  - schema: kind_area_seats_sells_dogs_2
    text: "{name} is a {kind} in {area}. It has {seats} seats. It sells {sells}. Dogs are welcome."
    says: [dogs]
    when: dogs = yes
    weight: 0.69
    beside: "2 of 18 texts"

  - schema: kind_area_seats_sells_dogs_3
    text: "{name} is a {kind} in {area}[ with {seats} seats]. It sells {sells}, but dogs are not allowed."
    says: [dogs]
    when: dogs = no
    weight: 0.7
    beside: "6 of 12 texts"

  - schema: kind_seats
    text: "{name} is a {kind}[ with {seats} seats]."
    weight: 0.57
    beside: "11 of 11 texts"

  - schema: kind_area_sells
    text: "{name} is a {kind} in {area}.[ It sells {sells}.]"
    weight: 0.7
    beside: "6 of 9 texts"

  - schema: kind_area_sells_dogs
    text: "{name} is a {kind} in {area}.[ It sells {sells}.] Dogs are welcome."
    says: [dogs]
    when: dogs = yes
    weight: 0.7
    beside: "6 of 9 texts"

  - schema: kind_area_sells_2
    text: "{name} is a {kind} in {area}. It is known for its {sells}."
    weight: 0.69
    beside: "2 of 7 texts"

  - schema: kind_area_seats_sells
    text: "{name} is a {kind} in {area} with {seats} seats. It is known for its {sells}."
    weight: 0.7
    beside: "2 of 6 texts"

  - schema: kind_area_sells_dogs_2
    text: "{name} is a {kind} in {area}. It sells {sells}. Dogs are not allowed."
    says: [dogs]
    when: dogs = no
    weight: 0.69
    beside: "3 of 6 texts"

  - schema: kind_area_seats_2
    text: "{name} is a {kind} in {area}. It has {seats} seats."
    weight: 0.7
    beside: "2 of 4 texts"

  - schema: kind_area_seats_dogs
    text: "{name} is a {kind} in {area} with {seats} seats. Dogs are not allowed."
    says: [dogs]
    when: dogs = no
    weight: 0.7
    beside: "2 of 4 texts"

  - schema: kind_seats_sells
    text: "{name} is a {kind} with {seats} seats. It sells {sells}."
    weight: 0.7
    beside: "2 of 3 texts"

  - schema: sells_2
    text: "It sells {sells}."
    continues: true
    weight: 0.63
    beside: "31 of 44 texts"

  - schema: sells_3
    text: "It is known for its {sells}."
    continues: true
    weight: 0.62
    beside: "12 of 44 texts"

  - schema: dogs_2
    text: "Dogs are welcome."
    continues: true
    says: [dogs]
    when: dogs = yes
    weight: 0.63
    beside: "24 of 24 texts"

  - schema: dogs_3
    text: "Dogs are not allowed."
    continues: true
    says: [dogs]
    when: dogs = no
    weight: 0.61
    beside: "14 of 14 texts"

  - schema: seats_2
    text: "It has {seats} seats."
    continues: true
    weight: 0.58
    beside: "11 of 12 texts"

  - schema: sells_dogs
    text: "It sells {sells}, but dogs are not allowed."
    continues: true
    says: [dogs]
    when: dogs = no
    weight: 0.59
    beside: "7 of 7 texts"

  - schema: sells_dogs_2
    text: "It sells {sells}, and dogs are welcome."
    continues: true
    says: [dogs]
    when: dogs = yes
    weight: 0.57
    beside: "3 of 3 texts"

  - note: "Links, which build a text fact by fact where no schema says it all."

  - order: usual
    attributes: [name, kind, area, seats, sells, dogs]
    weight: 0.5

  - link: name_2
    text: "{name}"
    opens: true
    weight: 0.99
    beside: "78 texts"

  - link: you_will_name
    text: "You will find {name}"
    opens: true
    weight: 0.642
    beside: "2 texts"

  - link: is_a_kind
    text: " is a {kind}"
    after: [name_2]
    weight: 0.99
    beside: "75 texts"

  - link: in_area
    text: " in {area}"
    after: [is_a_kind, you_will_name]
    weight: 0.99
    terms:
      - add: -0.113
        if: after you_will_name
    beside: "67 texts"

  - link: with_seats
    text: " with {seats} seats"
    after: [in_area, is_a_kind, you_will_name]
    weight: 0.881
    terms:
      - add: 0.109
        if: after in_area
      - add: 0.105
        if: after is_a_kind
    beside: "34 texts"

  - link: it_has_seats
    text: "It has {seats} seats"
    continues: true
    weight: 0.945
    beside: "11 texts"

  - link: it_sells
    text: "It sells {sells}"
    continues: true
    weight: 0.99
    beside: "41 texts"

  - link: dogs_are
    text: "Dogs are welcome"
    continues: true
    as: dogs_are_3
    says: [dogs]
    when: dogs = yes
    weight: 0.914
    beside: "24 texts"

  - link: but_dogs
    text: ", but dogs are not allowed"
    after: [it_sells]
    says: [dogs]
    when: dogs = no
    weight: 0.99
    beside: "7 texts"

  - link: dogs_are_2
    text: "Dogs are not allowed"
    continues: true
    as: dogs_are_3
    says: [dogs]
    when: dogs = no
    weight: 0.948
    beside: "14 texts"

  - link: stop
    text: "."
    after: [but_dogs, dogs_are_3, in_area, is_a_kind, it_has_seats, it_sells, with_seats]
    ends: true
    weight: 0.99
    terms:
      - add: -0.031
        if: after is_a_kind
