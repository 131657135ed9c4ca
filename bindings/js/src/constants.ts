// Enums that refuse a misspelt member. It would otherwise be `undefined`, which stands for a field's default.

const plain = (name: string) => name.replaceAll("_", "").toUpperCase();

export function constants<Members extends object>(kind: string, members: Members): Members {
  const names = Object.keys(members);
  // As the prototype, it is asked only for what is missing, so a member costs no more than in any object.
  const refuser = new Proxy(
    {},
    {
      get(inherited, name, receiver): unknown {
        // Promises, JSON and frameworks ask any object for `then`, `toJSON` and the like, and must get `undefined`.
        if (typeof name === "string" && (/^[A-Z]/.test(name) || names.map(plain).includes(plain(name)))) {
          throw new TypeError(`${kind} has no member ${name}; expected one of ${names.join(", ")}`);
        }
        return Reflect.get(inherited, name, receiver);
      },
    },
  );
  return Object.freeze(Object.setPrototypeOf(members, refuser) as Members);
}
