// The items of one type in the import preview, each with a select for the user's choice.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { PagedList } from "../../components/paged-list.js";
import type { Choice } from "../../import/compare.js";
import type { ChoiceGetter, DiffItem } from "../../import/diff-items.js";
import { formatGroupTitle, type ItemType } from "../../import/summary.js";
import { describeItem } from "./diff-text.js";

const ITEMS_PAGE_SIZE = 4;

const CONFLICT_CHOICES = { skip: "Keep mine", take: "Use theirs", add: "Keep both" };
const SAME_GAMES_CHOICES = {
  take: "The same games: use theirs",
  skip: "The same games: keep mine",
  add: "Other games: keep both",
};
const NEW_GAME_CHOICES = { take: "Add", skip: "Leave out" };
const DELETION_CHOICES = { skip: "Keep", take: "Move to bin" };

const CHOICE_LABELS: Readonly<Record<ItemType, Partial<Record<Choice, string>>>> = {
  rename: { take: "Use theirs", skip: "Keep mine" },
  otherName: SAME_GAMES_CHOICES,
  outing: SAME_GAMES_CHOICES,
  otherScores: SAME_GAMES_CHOICES,
  changed: CONFLICT_CHOICES,
  implausibleDate: NEW_GAME_CHOICES,
  deletedThere: DELETION_CHOICES,
  deletedHere: { skip: "Leave in bin", take: "Bring back" },
  missing: DELETION_CHOICES,
  new: NEW_GAME_CHOICES,
  unchanged: { skip: "Leave out", add: "Add again" },
};

interface Props {
  /** All of the same type. */
  readonly items: readonly DiffItem[];
  readonly getChoice: ChoiceGetter;
  readonly onChoose: (items: readonly DiffItem[], choice: Choice) => void;
}

function ChoiceSelect({ label, items, getChoice, onChoose }: Props & { readonly label: string }): JSX.Element {
  const firstChoice = getChoice(items[0]!);
  const isMixed = items.some((item) => getChoice(item) !== firstChoice);
  return (
    <select
      aria-label={label}
      value={isMixed ? "" : firstChoice}
      onChange={({ currentTarget }) => onChoose(items, currentTarget.value as Choice)}
    >
      {isMixed && (
        <option value="" disabled>
          As below
        </option>
      )}
      {Object.entries(CHOICE_LABELS[items[0]!.type]).map(([choice, text]) => (
        <option key={choice} value={choice}>
          {text}
        </option>
      ))}
    </select>
  );
}

function DiffRow({ item, ...props }: Omit<Props, "items"> & { readonly item: DiffItem }): JSX.Element {
  const { title, details, label, comparison } = describeItem(item);
  return (
    <div class="diff-entry">
      <p>
        <b>{title}</b> <small>{details}</small>
        {comparison && (
          <>
            <small>Mine: {comparison[0]}</small> <small>Theirs: {comparison[1]}</small>
          </>
        )}
      </p>
      <ChoiceSelect {...props} items={[item]} label={label} />
    </div>
  );
}

export function DiffGroup(props: Props): JSX.Element {
  const { items, getChoice, onChoose } = props;
  const { type } = items[0]!;
  const [isOpen, setOpen] = useState(type !== "unchanged");
  const title = formatGroupTitle(items);
  const classNames = [
    "group",
    type !== "new" && type !== "unchanged" && "needs-review",
    CHOICE_LABELS[type] === SAME_GAMES_CHOICES && "wide-choices",
  ];
  return (
    <details
      class={classNames.filter(Boolean).join(" ")}
      open={isOpen}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>{title}</summary>
      {type === "implausibleDate" && (
        <p class="hint">
          The date is in the future or before 1900. Correct it and import again, or add the games as they are.
        </p>
      )}
      {isOpen && items.length > 1 && (
        <div class="diff-entry">
          <p>All of these</p>
          <ChoiceSelect {...props} label={`All ${title}`} />
        </div>
      )}
      {isOpen && (
        <PagedList items={items} pageSize={ITEMS_PAGE_SIZE} moreLabel="Show more">
          {(item) => <DiffRow key={item.key} item={item} getChoice={getChoice} onChoose={onChoose} />}
        </PagedList>
      )}
    </details>
  );
}
