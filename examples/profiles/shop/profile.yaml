name: shop
stack: Server-rendered HTML, Playwright Test, TypeScript
po_base_dir: tests/pages
test_dir: tests
barrel_export: tests/pages/index.ts
fixture_path: tests/fixtures.ts
auth:
  strategy: api
  login_path: /api/login
  username_field: email
  username: demo@example.com
  password: ${SHOP_PASSWORD}
validation:
  structural_checks:
    - name: no-assertions-in-page-objects
      pattern: '\bexpect\('
      file_glob: tests/pages/**/*.ts
      must_match: false
      error_message: Assertions belong in the spec.
    - name: uses-the-fixtures
      pattern: "from './fixtures'"
      file_glob: '*.spec.ts'
      error_message: Import test and expect from the fixtures file.
