analyzer:
  language:
    strict-casts: true
    strict-inference: true
    strict-raw-types: true

formatter:
  page_width: 110

linter:
  rules:
    - always_declare_return_types
    - camel_case_types
    - directives_ordering
    - non_constant_identifier_names
    - prefer_final_locals
    - public_member_api_docs
    - type_annotate_public_apis
