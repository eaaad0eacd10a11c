apiVersion: storage.cnrm.cloud.google.com/v1beta1
kind: StorageBucket
metadata: {name: invoices, namespace: shop}
---
apiVersion: iam.cnrm.cloud.google.com/v1beta1
kind: IAMPartialPolicy
metadata: {name: invoice-access, namespace: shop}
spec:
  resourceRef: {kind: StorageBucket, name: invoices}
  bindings:
    - role: roles/storage.objectViewer
      members:
        - member: user:ana@example.com
        - member: user:ben@example.com
        - member: user:cleo@example.com
