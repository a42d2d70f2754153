openapi: 3.0.3
info:
  title: Library API
  version: 2.4.0
  description: Lend books to members.
servers:
  - { url: /api, description: Live }
  - { url: /sandbox, description: Sandbox }
tags:
  - { name: books, description: The catalogue }
  - { name: members, description: People who borrow }
paths:
  /books:
    get:
      tags: [books]
      summary: List books
      parameters:
        - { name: genre, in: query, schema: { type: string, enum: [crime, poetry, science] } }
      responses: { '200': { description: The matching books } }
  /books/{bookId}:
    get:
      tags: [books]
      summary: Find one book
      parameters:
        - { name: bookId, in: path, required: true, schema: { type: integer } }
      responses: { '200': { description: The book }, '404': { description: No such book } }
  /members:
    get:
      tags: [members]
      summary: List members
      security: [{ libraryKey: [] }]
      responses: { '200': { description: Every member } }
components:
  securitySchemes:
    libraryKey: { type: apiKey, in: header, name: X-Library-Key }
  schemas:
    Book: { type: object, properties: { id: { type: integer }, title: { type: string } } }
