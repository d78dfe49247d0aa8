type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** Gives a function that picks the form for a count by a language's rules, and writes the count in place of `#`. */
export function pluralsOf(locale: string): (count: number, forms: Forms) => string {
  return (count, forms) =>
    (forms[new Intl.PluralRules(locale).select(count)] ?? forms.other).replace(
      "#",
      count.toLocaleString(locale),
    );
}
