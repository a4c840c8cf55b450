import type { PositionError, SetupError, TableError } from "../generated/api";
import { describeRefusal } from "./denials";
import { messages } from "./messages";
import { word } from "./wording";

function describePositionError(error: PositionError): string {
  const { position, positionForm } = messages("setup-errors");
  return word(
    {
      ...position,
      malformed: ({ form }) => position.malformed({ formText: word(positionForm, form) }),
    },
    error,
  );
}

export function describeSetupError(error: SetupError): string {
  const { setup } = messages("setup-errors");
  return word({ ...setup, "bad-position": ({ cause }) => describePositionError(cause) }, error);
}

export function describeTableError(error: TableError): string {
  const { table } = messages("setup-errors");
  return word(
    {
      ...table,
      "bad-game": ({ cause }) => describeSetupError(cause),
      "illegal-move": ({ ply, text, cause }) =>
        table["illegal-move"]({ ply, text, causeText: describeRefusal(cause) }),
    },
    error,
  );
}
