export default function* guard() {
  yield* [];
}
