name: terraform-gcp-compute-no-default-account-with-full-access
properties:
  displayName: An instance must not use the default service account with every API
  description: That account is often an editor of the project, and the cloud-platform scope hands all of that to the instance.
  mode: All
  metadata:
    severity: high
    fix: Set service_account.email to an account of its own.
    alsoKnownAs: [CKV_GCP_31]
  policyRule:
    if:
      allOf:
        - {field: type, in: [google_compute_instance, google_compute_instance_template, google_compute_region_instance_template]}
        - anyOf:
            - {field: properties.service_account.email, in: ["", default]}
            - {field: properties.service_account.email, like: "*-compute@developer.gserviceaccount.com"}
        - count:
            field: "properties.service_account.scopes[*]"
            where: {field: "properties.service_account.scopes[*]", in: [cloud-platform, "https://www.googleapis.com/auth/cloud-platform"]}
          greater: 0
    then: {effect: deny}
tests:
  - name: no account named
    expect: fail
    document: {resource: {google_compute_instance: {main: {service_account: {scopes: [cloud-platform]}}}}}
  - name: its own account
    expect: pass
    document: {resource: {google_compute_instance: {main: {service_account: {email: "web@shop.iam.gserviceaccount.com", scopes: [cloud-platform]}}}}}
