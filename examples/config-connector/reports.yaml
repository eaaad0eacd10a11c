apiVersion: storage.cnrm.cloud.google.com/v1beta1
kind: StorageBucket
metadata:
  name: reports
  namespace: shop-prod
spec:
  uniformBucketLevelAccess: true
---
apiVersion: iam.cnrm.cloud.google.com/v1beta1
kind: IAMPartialPolicy
metadata:
  name: report-readers
  namespace: shop-prod
spec:
  resourceRef:
    kind: StorageBucket
    name: reports
  bindings:
    - role: roles/storage.objectViewer
      members:
        - member: group:analysts@example.com
        - member: allAuthenticatedUsers
