package dev.touchstone.error;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Every error condition, sorted by name. A double underscore stands for the dot before a
 * sub-condition.
 *
 * <p>An entry gives the SQLSTATE, the names of Spark's parameters, and our message; {@link Wording}
 * says how they are written. A raise site passes the parameters in that order, then the details
 * that only the message has.
 */
public enum Condition {
  AGGREGATE_FUNCTION_WITH_NONDETERMINISTIC_EXPRESSION(
      "42845",
      "sqlExpr",
      "The argument of an aggregate function must be deterministic, and {argument} is not."),
  ALL_PARAMETERS_MUST_BE_NAMED(
      "07001", "exprs", "The markers have names, so {exprs} needs AS and a name."),
  ALL_PARTITION_COLUMNS_NOT_ALLOWED(
      "KD005", "", "At least one column must not be a partition column."),
  ALTER_TABLE_COLUMN_DESCRIPTOR_DUPLICATE(
      "42710",
      "type columnName optionName",
      "The column {columnName} has two options of one kind."),
  AMBIGUOUS_ALIAS_IN_NESTED_CTE(
      "42KD0",
      "name config docroot=https://spark.apache.org/docs/latest",
      "An inner and an outer WITH both define {name}. Rename one, or set {config} to CORRECTED for the inner."),
  AMBIGUOUS_LATERAL_COLUMN_ALIAS(
      "42702", "name n", "More than one earlier item of the select list is named {name}."),
  AMBIGUOUS_REFERENCE(
      "42704",
      "name referenceNames",
      "The name {name} fits more than one column: {one} and {other}."),
  AMBIGUOUS_REFERENCE_TO_FIELDS("42000", "field count", "More than one field is named {field}."),
  APPROX_TOP_K_MAX_ITEMS_TRACKED_EXCEEDS_LIMIT(
      "22023",
      "maxItemsTracked limit",
      "At most {limit} items can be tracked, not {maxItemsTracked}."),
  APPROX_TOP_K_MAX_ITEMS_TRACKED_LESS_THAN_K(
      "22023",
      "maxItemsTracked k",
      "A sketch that tracks {maxItemsTracked} items cannot give {k}."),
  APPROX_TOP_K_NON_POSITIVE_ARG(
      "22023", "argName argValue", "{argName} must be positive, not {argValue}."),
  APPROX_TOP_K_NULL_ARG("22004", "argName", "{argName} must not be NULL."),
  APPROX_TOP_K_SKETCH_SIZE_NOT_MATCH(
      "42846", "size1 size2", "Sketches that track {size1} and {size2} items cannot be combined."),
  ARITHMETIC_OVERFLOW(
      "22003",
      "message=overflow alternative= config=\"spark.sql.ansi.enabled\"",
      "{value} does not fit in {type}."),
  ASOF_JOIN_MATCH_CONDITION_INVALID_EXPRESSION(
      "42903", "expr", "MATCH_CONDITION cannot hold {expr}."),
  ASOF_JOIN_MATCH_CONDITION_INVALID_OPERATOR(
      "42K0E",
      "operator",
      "MATCH_CONDITION is one comparison by <, <=, > or >=, not by {operator}."),
  ASOF_JOIN_MATCH_CONDITION_INVALID_TYPE(
      "42K09", "type1 type2", "MATCH_CONDITION cannot compare {type1} with {type2}."),
  ASOF_JOIN_MATCH_CONDITION_TABLE_REFERENCE(
      "42K0E", "refs1 refs2", "MATCH_CONDITION must compare one side of the join with the other."),
  ASSIGNMENT_ARITY_MISMATCH(
      "42802", "numTarget numExpr", "{numExpr} names are given for {numTarget} columns."),
  AVRO_DATA_SOURCE_NOT_ENABLED(
      "42K02", "provider", "Avro needs a module that Spark does not load by itself."),
  BINARY_ARITHMETIC_OVERFLOW(
      "22003", "value1 symbol value2 functionName", "{value} does not fit in {type}."),
  BIN_BY_ALIGN_TO_TYPE_MISMATCH(
      "42K09",
      "originType rangeType",
      "ALIGN TO is {originType}, and must be {rangeType} as the range is."),
  BIN_BY_DUPLICATE_DISTRIBUTE_COLUMN(
      "42713", "columnName", "BIN BY distributes {columnName} twice."),
  BIN_BY_INVALID_ALIGN_TO("42K08", "expr", "ALIGN TO {expr} cannot be computed."),
  BIN_BY_INVALID_BIN_WIDTH("42K08", "expr", "BIN WIDTH {expr} cannot be computed."),
  BIN_BY_INVALID_BIN_WIDTH_TYPE(
      "42K09", "inputType", "BIN WIDTH takes an interval of days or less, not {inputType}."),
  BIN_BY_INVALID_DISTRIBUTE_COLUMN_TYPE(
      "42K09",
      "columnName columnType",
      "{columnName} is {columnType}, and only a FLOAT or a DOUBLE can be distributed."),
  BIN_BY_INVALID_RANGE(
      "22023",
      "rangeStart rangeEnd",
      "A range of BIN BY starts at {rangeStart}, after its end at {rangeEnd}."),
  BIN_BY_NON_POSITIVE_BIN_WIDTH("42816", "expr", "BIN WIDTH {expr} is not above zero."),
  BIN_BY_NULL_ARGUMENT("22004", "clause", "{clause} is NULL."),
  BIN_BY_RANGE_TYPE_MISMATCH(
      "42K09",
      "columnName columnType",
      "{columnName} is {columnType}, and a range needs two timestamps of one kind."),
  BIN_BY_REQUIRES_TOP_LEVEL_COLUMN(
      "0A000", "columnName", "BIN BY takes whole columns, and {columnName} is a part of one."),
  CANNOT_ALTER_COLLATION_BUCKET_COLUMN(
      "428FR",
      "columnName tableName",
      "{columnName} makes the buckets of {tableName}, so its collation cannot change."),
  CANNOT_ALTER_PARTITION_COLUMN(
      "428FR",
      "columnName tableName",
      "{columnName} is a partition column, which cannot be changed."),
  CANNOT_DECODE_URL(
      "22546", "url", "The text {url} has a percent sign without two hexadecimal digits."),
  CANNOT_LOAD_FUNCTION_CLASS(
      "46103",
      "className functionName",
      "{functionName} is written in SQL, and has no class to load."),
  CANNOT_MERGE_INCOMPATIBLE_DATA_TYPE(
      "42825", "left right", "The recursive branch needs wider types than the first branch has."),
  CANNOT_MODIFY_CONFIG(
      "46110",
      "key docroot=https://spark.apache.org/docs/latest",
      "{key} belongs to the cluster, not to a session."),
  CANNOT_MODIFY_STATIC_CONFIG("46110", "key", "{key} is fixed when Spark starts."),
  CANNOT_PARSE_INTERVAL(
      "22006", "intervalString", "{function} cannot read {intervalString} as a duration."),
  CANNOT_PARSE_TIME("22010", "input format", "The text {input} is no time of the form {format}."),
  CANNOT_PARSE_TIMESTAMP("22007", "message func", "The text does not match the pattern: {text}"),
  CANNOT_RESOLVE_STAR_EXPAND(
      "42704", "targetString columns", "No table or struct named {targetString} is visible here."),
  CANNOT_UPDATE_FIELD__STRUCT_TYPE(
      "0A000", "table fieldName", "{fieldName} has parts. Change them one by one."),
  CANNOT_UP_CAST_DATATYPE("42846", "expression sourceType targetType details", "{problem}"),
  CANNOT_USE_MULTI_ALIASES_IN_WATERMARK_CLAUSE(
      "42000", "", "The time of a WATERMARK takes one name."),
  CAST_INVALID_INPUT(
      "22018",
      "expression sourceType targetType ansiConfig=\"spark.sql.ansi.enabled\"",
      "{expression} is not a valid {targetType}."),
  CAST_OVERFLOW(
      "22003",
      "value sourceType targetType ansiConfig=\"spark.sql.ansi.enabled\"",
      "{value} does not fit in {targetType}."),
  CAST_OVERFLOW_IN_TABLE_INSERT("22003", "sourceType targetType columnName", "{cause}"),
  CATALOG_NOT_FOUND("42P08", "catalogName config", "There is no catalog named {catalogName}."),
  CODEC_NOT_AVAILABLE__WITH_AVAILABLE_CODECS_SUGGESTION(
      "56038",
      "codecName availableCodecs",
      "The format has no codec named {codecName}. It has {availableCodecs}."),
  COLLATION_INVALID_NAME(
      "42704", "collationName proposals", "No collation is named {collationName}."),
  COLLATION_MISMATCH__EXPLICIT(
      "42P21", "explicitTypes", "COLLATE asks for two collations at once: {explicitTypes}."),
  COLLECTION_SIZE_LIMIT_EXCEEDED__FUNCTION(
      "54000",
      "functionName numberOfElements maxRoundedArrayLength=2147483632",
      "{functionName} would give {numberOfElements} elements, which no array holds."),
  COLLECTION_SIZE_LIMIT_EXCEEDED__PARAMETER(
      "54000",
      "functionName numberOfElements maxRoundedArrayLength=2147483632 parameter=`count`",
      "{functionName} would give {numberOfElements} elements, which no array holds."),
  COLUMN_ALIASES_NOT_ALLOWED("42601", "op", "An alias here cannot rename columns."),
  COLUMN_ALREADY_EXISTS("42711", "columnName", "There are two columns named {columnName}."),
  COLUMN_IS_NOT_VARIANT_TYPE("42K09", "", "A path after `:` needs a VARIANT, not {type}."),
  COLUMN_NOT_DEFINED_IN_TABLE(
      "42703", "colType colName tableName tableCols", "{colName} is not a column of the table."),
  COLUMN_NOT_FOUND(
      "42703",
      "colName caseSensitiveConfig=\"spark.sql.caseSensitive\"",
      "{table} has no column named {colName}."),
  COMPARATOR_RETURNS_NULL("22004", "firstValue secondValue", "The comparator gave NULL."),
  COMPLEX_EXPRESSION_UNSUPPORTED_INPUT__NO_INPUTS(
      "42K09", "expression", "{function} needs a branch."),
  CONVERSION_INVALID_INPUT(
      "22018",
      "str fmt suggestion=`try_to_binary` targetType=\"BINARY\"",
      "The text {str} is not in the format {fmt}."),
  COUNTER_DIFF_NEGATIVE_COUNTER_VALUE(
      "22003", "function value", "A counter cannot be negative, and {function} met {value}."),
  COUNTER_DIFF_START_TIME_DECREASED(
      "22023",
      "function previousStartTime currentStartTime",
      "A counter cannot start at {currentStartTime} after it started at {previousStartTime}."),
  CREATE_EXTERNAL_TABLE_WITHOUT_LOCATION("42601", "", "An external table needs a LOCATION."),
  CREATE_PERMANENT_VIEW_WITHOUT_ALIAS(
      "0A000", "name attr", "In a permanent view the column {attr} needs an alias."),
  CREATE_TABLE_COLUMN_DESCRIPTOR_DUPLICATE(
      "42710", "columnName optionName", "The column {columnName} has two options of one kind."),
  CREATE_VIEW_COLUMN_ARITY_MISMATCH__NOT_ENOUGH_DATA_COLUMNS(
      "21S01",
      "viewName viewColumns dataColumns",
      "The view names {expected} columns, and its query gives {found}."),
  CREATE_VIEW_COLUMN_ARITY_MISMATCH__TOO_MANY_DATA_COLUMNS(
      "21S01",
      "viewName viewColumns dataColumns",
      "The view names {expected} columns, and its query gives {found}."),
  CREATE_VIEW_WITH_IF_NOT_EXISTS_AND_REPLACE(
      "42601", "viewName", "Write OR REPLACE or IF NOT EXISTS, not both."),
  CURSOR_ALREADY_EXISTS("42723", "cursorName", "This block already has a cursor {cursorName}."),
  CURSOR_ALREADY_OPEN("24502", "cursorName", "The cursor {cursorName} is open already."),
  CURSOR_NOT_FOUND("42883", "cursorName", "There is no cursor named {cursorName}."),
  CURSOR_NOT_OPEN("24501", "cursorName", "The cursor {cursorName} is not open."),
  CURSOR_NO_MORE_ROWS("02000", "cursorName", "The cursor {cursorName} has given its last row."),
  CURSOR_OUTSIDE_SCRIPT(
      "0A000", "cursorName", "The cursor {cursorName} can stand only in a script."),
  CYCLIC_FUNCTION_REFERENCE("42887", "path", "A function cannot call itself: {path}."),
  DATATYPE_MISMATCH__ARRAY_FUNCTION_DIFF_TYPES(
      "42K09",
      "sqlExpr functionName dataType leftType rightType",
      "{function} needs an array, and a value of the type of its elements."),
  DATATYPE_MISMATCH__BINARY_ARRAY_DIFF_TYPES(
      "42K09",
      "sqlExpr functionName arrayType leftType rightType",
      "{function} needs two arrays of one type."),
  DATATYPE_MISMATCH__BINARY_OP_DIFF_TYPES(
      "42K09", "sqlExpr left right", "{function} cannot combine {left} with {right}."),
  DATATYPE_MISMATCH__BINARY_OP_WRONG_TYPE(
      "42K09",
      "sqlExpr inputType actualDataType",
      "{function} needs {inputType}, not {actualDataType}."),
  DATATYPE_MISMATCH__CAST_WITHOUT_SUGGESTION(
      "42K09", "sqlExpr srcType targetType", "There is no cast from {srcType} to {targetType}."),
  DATATYPE_MISMATCH__CAST_WITH_CONF_SUGGESTION(
      "42K09",
      "sqlExpr srcType targetType config=\"spark.sql.ansi.enabled\" configVal='false'",
      "There is no cast from {srcType} to {targetType}."),
  DATATYPE_MISMATCH__CAST_WITH_FUNC_SUGGESTION(
      "42K09",
      "sqlExpr srcType targetType functionNames",
      "There is no cast from {srcType} to {targetType}."),
  DATATYPE_MISMATCH__CREATE_MAP_KEY_DIFF_TYPES(
      "42K09", "sqlExpr functionName dataType", "{function} {problem}."),
  DATATYPE_MISMATCH__CREATE_MAP_VALUE_DIFF_TYPES(
      "42K09", "sqlExpr functionName dataType", "{function} {problem}."),
  DATATYPE_MISMATCH__CREATE_NAMED_STRUCT_WITHOUT_FOLDABLE_STRING(
      "42K09", "sqlExpr inputExprs", "{function} needs constant strings as names."),
  DATATYPE_MISMATCH__DATA_DIFF_TYPES(
      "42K09", "sqlExpr functionName dataType", "{function} {problem}."),
  DATATYPE_MISMATCH__FILTER_NOT_BOOLEAN(
      "42K09", "sqlExpr filter type", "The condition {filter} is {type}, not BOOLEAN."),
  DATATYPE_MISMATCH__HASH_MAP_TYPE(
      "42K09",
      "sqlExpr functionName",
      "{function} cannot take a map, as equal maps may hash differently."),
  DATATYPE_MISMATCH__HASH_VARIANT_TYPE(
      "42K09", "sqlExpr functionName", "{functionName} cannot hash a VARIANT."),
  DATATYPE_MISMATCH__INPUT_SIZE_NOT_ONE(
      "42K09", "sqlExpr exprName", "{function} needs one character as argument {position}."),
  DATATYPE_MISMATCH__INVALID_ARG_VALUE(
      "42K09",
      "sqlExpr inputName requireType validValues inputValue",
      "{function} knows only the formats {formats}."),
  DATATYPE_MISMATCH__INVALID_JSON_MAP_KEY_TYPE(
      "42K09", "sqlExpr schema", "{function} can only read maps whose keys are strings."),
  DATATYPE_MISMATCH__INVALID_JSON_SCHEMA(
      "42K09", "sqlExpr schema", "{function} needs a struct, an array or a map, not {schema}."),
  DATATYPE_MISMATCH__INVALID_JSON_TABLE_PATH(
      "42K09", "sqlExpr location path", "JSON_TABLE cannot follow {path}, in its {location}."),
  DATATYPE_MISMATCH__INVALID_MAP_KEY_TYPE(
      "42K09", "sqlExpr keyType", "{function} cannot make a map whose keys hold maps."),
  DATATYPE_MISMATCH__INVALID_ORDERING_TYPE(
      "42K09",
      "sqlExpr functionName dataType",
      "Values of type {dataType} have no order, and cannot be compared."),
  DATATYPE_MISMATCH__INVALID_ROW_LEVEL_OPERATION_ASSIGNMENTS("42K09", "sqlExpr errors", "{errors}"),
  DATATYPE_MISMATCH__INVALID_XML_MAP_KEY_TYPE(
      "42K09", "sqlExpr schema", "The maps in {schema} need strings as keys."),
  DATATYPE_MISMATCH__INVALID_XML_SCHEMA(
      "42K09", "sqlExpr schema", "XML is read as a struct or a variant, not as {schema}."),
  DATATYPE_MISMATCH__IN_SUBQUERY_DATA_TYPE_MISMATCH(
      "42K09",
      "sqlExpr mismatchedColumns leftType rightType",
      "IN cannot compare {type} with {otherType}."),
  DATATYPE_MISMATCH__IN_SUBQUERY_LENGTH_MISMATCH(
      "42K09",
      "sqlExpr leftLength leftColumns rightLength rightColumns",
      "IN compares {leftLength} values with {rightLength} columns."),
  DATATYPE_MISMATCH__MAP_CONCAT_DIFF_TYPES(
      "42K09", "sqlExpr functionName dataType", "{function} takes only maps."),
  DATATYPE_MISMATCH__MAP_FUNCTION_DIFF_TYPES(
      "42K09",
      "sqlExpr functionName dataType leftType rightType",
      "{function} needs a map, and a value of the type of its keys."),
  DATATYPE_MISMATCH__MAP_ZIP_WITH_DIFF_TYPES(
      "42K09",
      "sqlExpr functionName leftType rightType",
      "{function} needs two maps with one type of key."),
  DATATYPE_MISMATCH__NON_FOLDABLE_INPUT(
      "42K09",
      "sqlExpr inputName inputType inputExpr",
      "{function} needs a constant as argument {position}."),
  DATATYPE_MISMATCH__NON_STRING_TYPE("42K09", "sqlExpr funcName", "{function} takes only strings."),
  DATATYPE_MISMATCH__NULL_TYPE(
      "42K09", "sqlExpr functionName", "{function} cannot take an untyped NULL."),
  DATATYPE_MISMATCH__PARAMETER_CONSTRAINT_VIOLATION(
      "42K09",
      "sqlExpr leftExprName leftExprValue constraint rightExprName rightExprValue",
      "{function} needs a slide no longer than the duration, and a start shorter than the slide."),
  DATATYPE_MISMATCH__RANGE_FRAME_INVALID_TYPE(
      "42K09",
      "sqlExpr orderSpecType valueBoundaryType",
      "An offset of type {valueBoundaryType} does not suit a key of type {orderSpecType}."),
  DATATYPE_MISMATCH__RANGE_FRAME_MULTI_ORDER(
      "42K09", "sqlExpr orderSpec", "A RANGE with an offset needs exactly one key in ORDER BY."),
  DATATYPE_MISMATCH__RANGE_FRAME_WITHOUT_ORDER(
      "42K09", "sqlExpr", "A bounded RANGE needs an ORDER BY."),
  DATATYPE_MISMATCH__SEQUENCE_WRONG_INPUT_TYPES(
      "42K09",
      "sqlExpr functionName startType stepType otherStartType",
      "{function} needs integers, or dates or timestamps and an interval."),
  DATATYPE_MISMATCH__SPECIFIED_WINDOW_FRAME_DIFF_TYPES(
      "42K09",
      "sqlExpr lower upper lowerType upperType",
      "The ends of the frame differ in type: {lowerType} and {upperType}."),
  DATATYPE_MISMATCH__SPECIFIED_WINDOW_FRAME_INVALID_BOUND(
      "42K09",
      "sqlExpr upper lower",
      "A frame cannot start at UNBOUNDED FOLLOWING or end at UNBOUNDED PRECEDING."),
  DATATYPE_MISMATCH__SPECIFIED_WINDOW_FRAME_UNACCEPTED_TYPE(
      "42K09", "sqlExpr location exprType expectedType", "{demand}, not {exprType}."),
  DATATYPE_MISMATCH__SPECIFIED_WINDOW_FRAME_WITHOUT_FOLDABLE(
      "42K09", "sqlExpr location expression", "The ends of a frame must be constants."),
  DATATYPE_MISMATCH__SPECIFIED_WINDOW_FRAME_WRONG_COMPARISON(
      "42K09", "sqlExpr comparison", "The frame ends before it starts."),
  DATATYPE_MISMATCH__STACK_COLUMN_DIFF_TYPES(
      "42K09",
      "sqlExpr columnIndex leftType leftParamIndex rightType rightParamIndex",
      "{function} mixes {leftType} and {rightType} in column {column}."),
  DATATYPE_MISMATCH__TYPE_CHECK_FAILURE_WITH_HINT(
      "42K09", "sqlExpr msg hint=", "{function} {msg}."),
  DATATYPE_MISMATCH__UNEXPECTED_INPUT_TYPE(
      "42K09",
      "sqlExpr paramIndex requiredType inputSql inputType",
      "{function} needs {requiredType} as argument {paramIndex}, not {inputType}."),
  DATATYPE_MISMATCH__UNEXPECTED_NULL(
      "42K09", "sqlExpr exprName", "{function} cannot take NULL as argument {position}."),
  DATATYPE_MISMATCH__UNEXPECTED_RETURN_TYPE(
      "42K09",
      "sqlExpr functionName expectedType actualType",
      "A comparator must give {expectedType}, not {actualType}."),
  DATATYPE_MISMATCH__UNSUPPORTED_INPUT_TYPE(
      "42K09", "sqlExpr functionName dataType", "{function} {problem}."),
  DATATYPE_MISMATCH__VALUE_OUT_OF_RANGE(
      "42K09", "sqlExpr exprName valueRange currentValue", "{function} {problem}."),
  DATATYPE_MISSING_SIZE("42K01", "type", "{type} needs a length, as in {type}(10)."),
  DATA_SOURCE_NOT_FOUND("42K02", "provider", "Spark itself has no data source named {provider}."),
  DATETIME_FIELD_OUT_OF_BOUNDS__WITHOUT_SUGGESTION(
      "22023", "rangeMessage", "There is no such {what}."),
  DATETIME_OVERFLOW("22008", "operation", "The result is beyond the range of its type."),
  DECIMAL_PRECISION_EXCEEDS_MAX_PRECISION(
      "22003", "precision maxPrecision", "A decimal has at most 38 digits."),
  DECIMAL_SCALE_EXCEEDS_PRECISION(
      "22003", "scale precision", "A decimal's scale cannot exceed its precision."),
  DEFAULT_PLACEMENT_INVALID(
      "42608", "", "DEFAULT must stand alone, with no alias and in no expression."),
  DEFAULT_UNSUPPORTED(
      "42623", "statementType dataSource", "A table of the format {dataSource} has no defaults."),
  DELTA_AGGREGATION_NOT_SUPPORTED(
      "42903", "operation predicate", "Delta takes no aggregate function in the {operation}."),
  DELTA_ALTER_TABLE_CLUSTER_BY_ON_PARTITIONED_TABLE_NOT_ALLOWED(
      "42613", "", "A table with partitions cannot also be clustered."),
  DELTA_CANNOT_MODIFY_APPEND_ONLY(
      "42809", "", "The table is append-only, so its rows cannot be changed or deleted."),
  DELTA_CLUSTERING_COLUMNS_DATATYPE_NOT_SUPPORTED(
      "0A000",
      "columnsWithDataTypes",
      "Delta keeps no statistics of {columnsWithDataTypes}, so it cannot cluster by it."),
  DELTA_CLUSTERING_WITH_ZORDER_BY("42613", "zOrderBy", "A clustered table takes no ZORDER BY."),
  DELTA_CLUSTER_BY_INVALID_NUM_COLUMNS(
      "54000",
      "numColumnsLimit actualNumColumns",
      "CLUSTER BY takes {numColumnsLimit} columns at most, not {actualNumColumns}."),
  DELTA_CONFLICT_SET_COLUMN(
      "42701", "columnList", "Two assignments reach the same value: {columnList}."),
  DELTA_CONSTRAINT_ALREADY_EXISTS(
      "42710", "constraintName", "The table already has a constraint {constraintName}."),
  DELTA_CONSTRAINT_DEPENDENT_COLUMN_CHANGE(
      "42K09",
      "columnName constraints",
      "The constraint {constraints} reads {columnName}. Drop it first."),
  DELTA_CONSTRAINT_DOES_NOT_EXIST(
      "42704", "constraintName tableName", "{tableName} has no constraint {constraintName}."),
  DELTA_DROP_COLUMN_ON_SINGLE_FIELD_SCHEMA("0AKDC", "", "A table must keep one column."),
  DELTA_DUPLICATE_COLUMNS_ON_INSERT("42701", "", "INSERT lists {column} twice."),
  DELTA_FEATURE_DROP_UNSUPPORTED_CLIENT_FEATURE(
      "0AKDC", "feature", "Delta has no feature {feature} that can be dropped."),
  DELTA_IDENTITY_COLUMNS_ALTER_NON_IDENTITY_COLUMN(
      "0AKDC", "", "Only an identity column can be synchronized, and it is a BIGINT."),
  DELTA_INVALID_CHARACTERS_IN_COLUMN_NAMES(
      "42K05",
      "invalidColumnNames",
      "The name {invalidColumnNames} needs an alias, or the property delta.columnMapping.mode = 'name'."),
  DELTA_MODE_NOT_SUPPORTED(
      "0AKDC", "mode", "GENERATE knows only symlink_format_manifest, not {mode}."),
  DELTA_NON_DETERMINISTIC_FUNCTION_NOT_SUPPORTED(
      "0AKDC", "operation expression", "Delta needs a deterministic {operation}."),
  DELTA_NON_PARTITION_COLUMN_REFERENCE(
      "42P10",
      "columnName columnList",
      "This condition may name only partition columns, and {columnName} is none."),
  DELTA_ONLY_OPERATION("0AKDD", "operation", "{operation} needs a Delta table."),
  DELTA_OPERATION_NOT_ALLOWED("0AKDC", "operation", "Delta does not allow {operation}."),
  DELTA_OPTIMIZE_FULL_NOT_SUPPORTED("42601", "", "OPTIMIZE FULL needs a table with CLUSTER BY."),
  DELTA_UNKNOWN_CONFIGURATION("F0000", "config", "Delta has no property {config}."),
  DELTA_UNSUPPORTED_DATA_TYPES("0AKDC", "dataTypeList", "Delta cannot store {dataTypeList}."),
  DELTA_UNSUPPORTED_DROP_CLUSTERING_COLUMN(
      "0AKDC", "columnList", "The table is clustered by {columnList}, so that cannot be dropped."),
  DELTA_UNSUPPORTED_DROP_COLUMN(
      "0AKDC", "", "To drop a column, Delta needs the property delta.columnMapping.mode = 'name'."),
  DELTA_UNSUPPORTED_NESTED_FIELD_IN_OPERATION(
      "0AKDC", "operation fieldName", "INSERT takes whole columns, not the field {fieldName}."),
  DELTA_UNSUPPORTED_RENAME_COLUMN(
      "0AKDC",
      "",
      "To rename a column, Delta needs the property delta.columnMapping.mode = 'name'."),
  DELTA_UNSUPPORTED_SUBQUERY(
      "0AKDC",
      "operation cond",
      "Open-source Delta takes no subquery in this condition ({operation})."),
  DELTA_UPDATE_SCHEMA_MISMATCH_EXPRESSION(
      "42846",
      "fromCatalog toCatalog",
      "The fields of {fromCatalog} are not those of {toCatalog}."),
  DELTA_ZORDERING_ON_PARTITION_COLUMN(
      "42P10", "colName", "{colName} is a partition column, so ZORDER BY cannot order by it."),
  DESCRIBE_JSON_NOT_EXTENDED("0A000", "tableName", "AS JSON needs DESCRIBE EXTENDED {tableName}."),
  DISTINCT_WINDOW_FUNCTION_UNSUPPORTED("0A000", "windowExpr", "DISTINCT cannot be used with OVER."),
  DIVIDE_BY_ZERO("22012", "config=\"spark.sql.ansi.enabled\"", "The divisor is zero."),
  DUPLICATED_CTE_NAMES("42602", "duplicateNames", "This WITH defines {duplicateNames} twice."),
  DUPLICATED_MAP_KEY(
      "23505",
      "key mapKeyDedupPolicy=\"spark.sql.mapKeyDedupPolicy\"",
      "A map has the key {key} twice."),
  DUPLICATE_ASSIGNMENTS("42701", "nameList", "{nameList} is assigned more than once."),
  DUPLICATE_CLAUSES("42614", "clauseName", "{clauseName} stands twice."),
  DUPLICATE_CONDITION_IN_SCOPE(
      "42734", "condition", "The condition {condition} is declared twice."),
  DUPLICATE_EXCEPTION_HANDLER__CONDITION(
      "42734", "condition", "The block has two handlers for {condition}."),
  DUPLICATE_EXCEPTION_HANDLER__SQLSTATE(
      "42734", "sqlState", "The block has two handlers for {sqlState}."),
  DUPLICATE_KEY("23505", "keyColumn", "The key {keyColumn} stands twice."),
  DUPLICATE_ROUTINE_PARAMETER_ASSIGNMENT__BOTH_POSITIONAL_AND_NAMED(
      "4274K", "routineName parameterName", "{routineName} has two values for {parameterName}."),
  DUPLICATE_ROUTINE_PARAMETER_ASSIGNMENT__DOUBLE_NAMED_ARGUMENT_REFERENCE(
      "4274K", "routineName parameterName", "{routineName} has two values for {parameterName}."),
  DUPLICATE_ROUTINE_PARAMETER_NAMES(
      "42734", "routineName names", "{routineName} has more than one parameter named {names}."),
  DUPLICATE_ROUTINE_RETURNS_COLUMNS(
      "42711",
      "routineName columns",
      "{routineName} returns more than one column named {columns}."),
  DUPLICATE_VARIABLE_NAME_INSIDE_DECLARE(
      "42734", "variableName", "The variable {variableName} stands twice in this DECLARE."),
  END_LABEL_WITHOUT_BEGIN_LABEL("42K0L", "endLabel", "{endLabel} ends what has no label."),
  EVENT_TIME_IS_NOT_ON_TIMESTAMP_TYPE(
      "42K09",
      "eventName eventType",
      "The watermark of a stream needs a TIMESTAMP, and {eventName} is {eventType}."),
  EXCEED_LIMIT_LENGTH(
      "54006", "limit", "The string is longer than the {limit} characters that its column holds."),
  EXCEPT_NESTED_COLUMN_INVALID_TYPE(
      "428H2",
      "columnName dataType",
      "EXCEPT reaches {columnName} through something that is no struct."),
  EXCEPT_OVERLAPPING_COLUMNS("42702", "columns", "EXCEPT names {name}, or a part of it, twice."),
  EXEC_IMMEDIATE_DUPLICATE_ARGUMENT_ALIASES(
      "42701", "aliases", "More than one value is named {aliases}."),
  EXPECT_PERMANENT_VIEW_NOT_TEMP(
      "42809",
      "operation viewName",
      "{viewName} is a temporary view, and this needs something permanent."),
  EXPECT_PERSISTENT_FUNCTION_NOT_TEMP(
      "42809",
      "operation functionName alternative",
      "{functionName} is temporary, and takes DROP TEMPORARY FUNCTION."),
  EXPECT_TABLE_NOT_VIEW__NO_ALTERNATIVE(
      "42809", "operation viewName", "{viewName} is a view, and this needs a table."),
  EXPECT_TABLE_NOT_VIEW__USE_ALTER_VIEW(
      "42809", "operation viewName", "{viewName} is a view. Use ALTER VIEW."),
  EXPECT_VIEW_NOT_TABLE__NO_ALTERNATIVE(
      "42809", "tableName operation", "{tableName} is a table, and this needs a view."),
  EXPECT_VIEW_NOT_TABLE__USE_ALTER_TABLE(
      "42809", "tableName operation", "{tableName} is a table. Use ALTER TABLE."),
  EXPRESSION_TYPE_IS_NOT_ORDERABLE(
      "42822", "expr exprType", "A window cannot be partitioned by a value of type {exprType}."),
  FAILED_FUNCTION_CALL("38000", "funcName", "{funcName} {problem}."),
  FEATURE_NOT_ENABLED(
      "56038",
      "featureName configKey configValue",
      "{featureName} needs {configKey}={configValue}."),
  FAILED_TO_LOAD_ROUTINE("38000", "routineName", "There is no procedure {routineName}."),
  FIELD_ALREADY_EXISTS(
      "42710", "op fieldNames struct", "There is already a column or a field {fieldNames}."),
  FIELD_NOT_FOUND("42704", "fieldName fields", "There is no field {fieldName} in {owner}."),
  FORBIDDEN_OPERATION("42809", "statement objectType objectName", "{objectName} {why}."),
  GROUPING_COLUMN_MISMATCH(
      "42803", "grouping groupingColumns", "{key} is not among the grouping keys: {keys}."),
  GROUPING_ID_COLUMN_MISMATCH(
      "42803",
      "groupingIdColumn groupByColumns",
      "`grouping_id` takes nothing, or all grouping keys in order: {keys}."),
  GROUPING_SIZE_LIMIT_EXCEEDED("54000", "maxSize", "Grouping sets can have at most 64 keys."),
  GROUP_BY_AGGREGATE("42903", "sqlExpr", "GROUP BY cannot hold an aggregate function: {sqlExpr}."),
  GROUP_BY_POS_AGGREGATE(
      "42903", "index aggExpr", "GROUP BY {index} names an item that holds an aggregate function."),
  GROUP_BY_POS_OUT_OF_RANGE(
      "42805", "index size", "GROUP BY {index} is outside the select list, which ends at {size}."),
  GROUP_EXPRESSION_TYPE_IS_NOT_ORDERABLE(
      "42822", "sqlExpr dataType", "Rows cannot be grouped by {sqlExpr}, which is {dataType}."),
  HLL_INVALID_INPUT_SKETCH_BUFFER(
      "22546", "function", "{function} was given bytes that are no HLL sketch."),
  HLL_INVALID_LG_K(
      "22546",
      "function min max value",
      "{function} needs a size from {min} to {max}, not {value}."),
  HLL_K_MUST_BE_CONSTANT("42K0E", "function", "{function} needs a constant size."),
  HLL_UNION_DIFFERENT_LG_K(
      "22000",
      "left right function",
      "{function} was not allowed to join sketches of the sizes {left} and {right}."),
  IDENTIFIER_TOO_MANY_NAME_PARTS(
      "42601", "identifier limit", "A name of {limit} part must stand here, not {identifier}."),
  IDENTITY_COLUMNS_DUPLICATED_SEQUENCE_GENERATOR_OPTION(
      "42601", "sequenceGeneratorOption", "An identity column has one start and one step."),
  IDENTITY_COLUMNS_ILLEGAL_STEP("42611", "", "An identity column's step cannot be 0."),
  IDENTITY_COLUMNS_UNSUPPORTED_DATA_TYPE(
      "428H2", "dataType", "An identity column is INT or BIGINT."),
  ILLEGAL_DAY_OF_WEEK("22009", "string", "This is no day of the week: {string}"),
  INCOMPARABLE_PIVOT_COLUMN("42818", "columnName", "PIVOT cannot compare values of type {type}."),
  INCOMPATIBLE_COLUMN_TYPE(
      "42825",
      "operator columnOrdinalNumber tableOrdinalNumber dataType1 dataType2 hint=",
      "Column {columnOrdinalNumber} is {dataType2} on one side and {dataType1} on the other."),
  INCOMPATIBLE_DATA_FOR_TABLE__AMBIGUOUS_COLUMN_NAME(
      "KD000", "tableName colName", "The query gives two columns named {colName}."),
  INCOMPATIBLE_DATA_FOR_TABLE__CANNOT_FIND_DATA(
      "KD000", "tableName colName", "The value has no field for {colName}."),
  INCOMPATIBLE_DATA_FOR_TABLE__CANNOT_SAFELY_CAST(
      "KD000",
      "tableName colName srcType targetType",
      "{colName} is {targetType}, and takes no {srcType} without a CAST."),
  INCOMPATIBLE_DATA_FOR_TABLE__EXTRA_COLUMNS(
      "KD000", "tableName extraColumns", "The INSERT has no column for {extraColumns} to go to."),
  INCOMPATIBLE_DATA_FOR_TABLE__EXTRA_STRUCT_FIELDS(
      "KD000",
      "tableName extraFields colName",
      "{colName} has {expected} fields, and the value has {found}."),
  INCOMPATIBLE_DATA_FOR_TABLE__STRUCT_MISSING_FIELDS(
      "KD000",
      "tableName colName missingFields",
      "{colName} has {expected} fields, and the value has {found}."),
  INCOMPATIBLE_JOIN_TYPES(
      "42613", "joinType1 joinType2", "A natural join can be neither lateral nor CROSS."),
  INCOMPATIBLE_VIEW_SCHEMA_CHANGE(
      "51024",
      "viewName colName expectedNum actualCols suggestion",
      "The query of the view {viewName} no longer gives the column {colName} as it did. Make the view again."),
  INCOMPLETE_TYPE_DEFINITION__ARRAY(
      "42K01", "elementType=<INT>", "ARRAY needs the types of its parts, between < and >."),
  INCOMPLETE_TYPE_DEFINITION__MAP(
      "42K01", "", "MAP needs the types of its parts, between < and >."),
  INCOMPLETE_TYPE_DEFINITION__STRUCT(
      "42K01", "", "STRUCT needs the types of its parts, between < and >."),
  INCONSISTENT_BEHAVIOR_CROSS_VERSION__DATETIME_PATTERN_RECOGNITION(
      "42K0B",
      "pattern config=\"spark.sql.legacy.timeParserPolicy\" docroot=https://spark.apache.org/docs/latest",
      "Only the legacy time parser takes the pattern {pattern}."),
  INCONSISTENT_BEHAVIOR_CROSS_VERSION__DATETIME_WEEK_BASED_PATTERN(
      "42K0B", "c", "A pattern cannot count in weeks, as the letter {c} does."),
  INCONSISTENT_BEHAVIOR_CROSS_VERSION__PARSE_DATETIME_BY_NEW_PARSER(
      "42K0B",
      "datetime config=\"spark.sql.legacy.timeParserPolicy\"",
      "Only the legacy time parser reads {datetime}."),
  INDETERMINATE_COLLATION(
      "42P22", "", "These strings come from two collations. Choose one with COLLATE."),
  INDETERMINATE_COLLATION_IN_EXPRESSION(
      "42P22", "expr", "The strings in {expr} have different collations. Choose one with COLLATE."),
  INDETERMINATE_COLLATION_IN_SCHEMA(
      "42P22",
      "columnPaths",
      "{columnPaths} mixes two collations, and so cannot be stored. Choose one with COLLATE."),
  INCORRECT_NUMBER_OF_ARGUMENTS(
      "42605",
      "functionName minArgs maxArgs",
      "{functionName} takes from {minArgs} to {maxArgs} arguments."),
  INSERT_COLUMN_ARITY_MISMATCH__NOT_ENOUGH_DATA_COLUMNS(
      "21S01",
      "tableName tableColumns dataColumns",
      "The INSERT into {tableName} takes {expected} columns, and its query gives {found}."),
  INSERT_COLUMN_ARITY_MISMATCH__TOO_MANY_DATA_COLUMNS(
      "21S01",
      "tableName tableColumns dataColumns",
      "The INSERT into {tableName} takes {expected} columns, and its query gives {found}."),
  INSERT_PARTITION_COLUMN_ARITY_MISMATCH(
      "21S01",
      "tableName reason tableColumns staticPartCols dataColumns",
      "The INSERT into {tableName} takes {expected} columns, and its query gives {found}."),
  INSERT_REPLACE_ON_COLUMN_LIST_NOT_ALLOWED("42000", "", "REPLACE ON takes no list of columns."),
  INSERT_REPLACE_WHERE_TABLE_ALIAS_NOT_ALLOWED(
      "42000", "", "The table of REPLACE WHERE takes no alias."),
  INTERNAL_ERROR("XX000", "message", "{message}"),
  INTERVAL_ARITHMETIC_OVERFLOW__WITHOUT_SUGGESTION(
      "22015", "", "{value} is out of range for {type}."),
  INTERVAL_ARITHMETIC_OVERFLOW__WITH_SUGGESTION(
      "22015", "functionName", "{value} does not fit in {type}."),
  INTERVAL_DIVIDED_BY_ZERO("22012", "", "The divisor is zero."),
  INVALID_AGGREGATE_FILTER__CONTAINS_AGGREGATE(
      "42903", "filterExpr aggExpr", "The FILTER of an aggregate must not hold another aggregate."),
  INVALID_AGGREGATE_FILTER__CONTAINS_WINDOW_FUNCTION(
      "42903",
      "filterExpr windowExpr",
      "The FILTER of an aggregate must not hold a window function."),
  INVALID_AGGREGATE_FILTER__NON_DETERMINISTIC(
      "42903", "filterExpr", "The FILTER of an aggregate must be deterministic."),
  INVALID_AGGREGATE_FILTER__NOT_BOOLEAN(
      "42903", "filterExpr", "The FILTER of an aggregate must be a BOOLEAN."),
  INVALID_ARRAY_INDEX(
      "22003", "indexValue arraySize", "There is no element {indexValue} among {arraySize}."),
  INVALID_ARRAY_INDEX_IN_ELEMENT_AT(
      "22003", "indexValue arraySize", "There is no element {indexValue} among {arraySize}."),
  INVALID_BITMAP_POSITION(
      "22003",
      "bitPosition bitmapNumBits=32768 bitmapNumBytes=4096",
      "A bitmap has the positions 0 to 32767, and not {bitPosition}."),
  INVALID_BOOLEAN_STATEMENT(
      "22546", "invalidStatement", "The condition {invalidStatement} is not of type BOOLEAN."),
  INVALID_BUCKET_COLUMN_DATA_TYPE("42601", "type", "A column of type {type} cannot make buckets."),
  INVALID_BUCKET_COUNT(
      "22003", "bucketingMaxBuckets numBuckets", "A table has 1 to 100,000 buckets."),
  INVALID_CDC_OPTION__INVALID_DEDUPLICATION_MODE(
      "42K03", "mode", "deduplicationMode is none, dropCarryovers or netChanges, not {mode}."),
  INVALID_CDC_OPTION__INVALID_TIMESTAMP_EXPR(
      "42K03", "", "A time of CHANGES cannot hold a subquery."),
  INVALID_CONF_VALUE__OUT_OF_RANGE_OF_OPTIONS(
      "22022",
      "confValue confName confOptions",
      "{confName} takes one of {confOptions}, not {confValue}."),
  INVALID_CONF_VALUE__REQUIREMENT(
      "22022",
      "confValue confName confRequirement",
      "{confName} takes {confRequirement}, not {confValue}."),
  INVALID_CONF_VALUE__TIME_ZONE(
      "22022",
      "confValue confName",
      "{confName} takes a region such as Europe/Paris or an offset such as +01:00, not {confValue}."),
  INVALID_CONF_VALUE__TYPE_MISMATCH(
      "22022", "confValue confName confType", "{confName} takes {expected}, not {confValue}."),
  INVALID_CONSTRAINT_CHARACTERISTICS(
      "42613",
      "characteristics",
      "A constraint says at most once whether it is enforced, and once whether to rely on it."),
  INVALID_CORRUPT_RECORD_TYPE(
      "42804",
      "columnName actualType",
      "The column {columnName} takes malformed records, so it must be a STRING and not {actualType}."),
  INVALID_CURSOR_DECLARATION(
      "42601",
      "",
      "A cursor is declared after a block's variables, and before its handlers and statements."),
  INVALID_DATETIME_PATTERN__ILLEGAL_CHARACTER(
      "22007", "c pattern", "The letter {c} cannot stand in the pattern {pattern} here."),
  INVALID_DATETIME_PATTERN__LENGTH(
      "22007", "pattern", "No field is written {pattern}; use fewer letters."),
  INVALID_DATETIME_PATTERN__WITH_SUGGESTION(
      "22007",
      "pattern docroot=https://spark.apache.org/docs/latest",
      "{pattern} is no pattern of a date or a time."),
  INVALID_DEFAULT_VALUE__DATA_TYPE(
      "42623",
      "statement colName defaultValue expectedType actualType",
      "The default of {colName} is no value of type {expectedType}."),
  INVALID_DEFAULT_VALUE__NON_DETERMINISTIC(
      "42623", "statement colName defaultValue", "The default of {colName} is not deterministic."),
  INVALID_DEFAULT_VALUE__NOT_CONSTANT(
      "42623", "statement colName defaultValue", "The default of {colName} is not a constant."),
  INVALID_DEFAULT_VALUE__SUBQUERY_EXPRESSION(
      "42623", "statement colName defaultValue", "The default of {colName} holds a subquery."),
  INVALID_DEFAULT_VALUE__UNRESOLVED_EXPRESSION(
      "42623", "statement colName defaultValue", "The default of {colName} has no type ({cause})."),
  INVALID_DELIMITER_VALUE__DELIMITER_LONGER_THAN_EXPECTED(
      "42602", "str", "The delimiter {str} is too long."),
  INVALID_DELIMITER_VALUE__NULL_VALUE("42602", "", "A delimiter cannot be NULL."),
  INVALID_DELIMITER_VALUE__UNSUPPORTED_SPECIAL_CHARACTER(
      "42602", "str", "A delimiter cannot hold the escape {str}."),
  INVALID_EMPTY_LOCATION("42K05", "location", "A location cannot be empty."),
  INVALID_ERROR_CONDITION_DECLARATION__NOT_AT_START_OF_COMPOUND_STATEMENT(
      "42K0R",
      "conditionName",
      "{conditionName} can only be declared at the start of BEGIN \u2026 END."),
  INVALID_ERROR_CONDITION_DECLARATION__SPECIAL_CHARACTER_FOUND(
      "42K0R",
      "conditionName",
      "The name {conditionName} has other characters than letters, digits and _."),
  INVALID_ESC("42604", "invalidEscape", "ESCAPE takes one character."),
  INVALID_ESCAPE_CHAR(
      "42604", "sqlExpr", "{function} needs a constant string of one character to escape with."),
  INVALID_EXPR_TYPE_FOR_QUERY_EXECUTE_IMMEDIATE(
      "42K09", "exprType", "EXECUTE IMMEDIATE takes a string, not {exprType}."),
  INVALID_EXTRACT_BASE_FIELD_TYPE(
      "42000", "base other", "{base} is of type {other}, which has no fields or elements."),
  INVALID_EXTRACT_FIELD("42601", "field expr", "{function} finds no field {field} in {type}."),
  INVALID_EXTRACT_FIELD_TYPE(
      "42000",
      "extraction",
      "A struct's field is chosen by a string literal, not by {extraction}."),
  INVALID_FIELD_NAME(
      "42000", "fieldName path", "{path} has no fields, so there is no {fieldName}."),
  INVALID_FORMAT__CONT_THOUSANDS_SEPS(
      "42601",
      "format",
      "{function} has a format that has a separator that is not between digits."),
  INVALID_FORMAT__CUR_MUST_BEFORE_DEC(
      "42601", "format", "{function} has a format that has $ after the point."),
  INVALID_FORMAT__CUR_MUST_BEFORE_DIGIT(
      "42601", "format", "{function} has a format that has $ after a digit."),
  INVALID_FORMAT__EMPTY("42601", "format", "{function} has a format that is empty."),
  INVALID_FORMAT__ESC_AT_THE_END("42601", "format", "{format} ends with its escape character."),
  INVALID_FORMAT__ESC_IN_THE_MIDDLE(
      "42601", "format char", "In {format}, {char} cannot be escaped."),
  INVALID_FORMAT__MISMATCH_INPUT(
      "42601",
      "input format inputType=\"STRING\"",
      "The text '{input}' does not fit the format {format}."),
  INVALID_FORMAT__THOUSANDS_SEPS_MUST_BEFORE_DEC(
      "42601", "format", "{function} has a format that has a separator after the point."),
  INVALID_FORMAT__UNEXPECTED_TOKEN(
      "42601", "format token", "{function} has a format that has something out of place."),
  INVALID_FORMAT__WRONG_NUM_DIGIT("42601", "format", "{function} has a format that has no digit."),
  INVALID_FORMAT__WRONG_NUM_TOKEN(
      "42601", "format token", "{function} has a format that repeats a sign, a point or $."),
  INVALID_FRACTION_OF_SECOND("22023", "secAndMicros", "There is no such time."),
  INVALID_HANDLER_DECLARATION__DUPLICATE_CONDITION_IN_HANDLER_DECLARATION(
      "42K0Q", "condition", "The handler names {condition} twice."),
  INVALID_HANDLER_DECLARATION__DUPLICATE_SQLSTATE_IN_HANDLER_DECLARATION(
      "42K0Q", "sqlState", "The handler names {sqlState} twice."),
  INVALID_HANDLER_DECLARATION__INVALID_CONDITION_COMBINATION(
      "42K0Q", "", "SQLEXCEPTION and NOT FOUND do not go with other conditions."),
  INVALID_HANDLER_DECLARATION__WRONG_PLACE_OF_DECLARATION(
      "42K0Q", "", "A handler must be declared before the statements of BEGIN \u2026 END."),
  INVALID_IDENTIFIER("42602", "ident", "A name that holds {cause} must stand in backticks."),
  INVALID_INDEX_OF_ZERO("22003", "", "Positions count from 1."),
  INVALID_INLINE_TABLE__CANNOT_EVALUATE_EXPRESSION_IN_INLINE_TABLE(
      "42000", "expr", "VALUES takes constants, and {expr} is none."),
  INVALID_INLINE_TABLE__FAILED_SQL_EXPRESSION_EVALUATION(
      "42000", "sqlExpr", "{sqlExpr} cannot be computed: {cause}"),
  INVALID_INLINE_TABLE__INCOMPATIBLE_TYPES_IN_INLINE_TABLE(
      "42000", "colName", "The values of the column {colName} have no common type."),
  INVALID_INLINE_TABLE__NUM_COLUMNS_MISMATCH(
      "42000",
      "expectedNumCols actualNumCols rowIndex",
      "Row {rowIndex} of VALUES has {actualNumCols} values for {expectedNumCols} columns."),
  INVALID_INTERVAL_FORMAT__ARITHMETIC_EXCEPTION(
      "22006", "input", "'{input}' is too long an interval."),
  INVALID_INTERVAL_FORMAT__INPUT_IS_EMPTY("22006", "input", "The interval is empty."),
  INVALID_INTERVAL_FORMAT__INTERVAL_PARSING(
      "22006", "input interval", "{input} is out of range for {type}."),
  INVALID_INTERVAL_FORMAT__INVALID_FRACTION(
      "22006", "input unit", "Only seconds may have a fraction."),
  INVALID_INTERVAL_FORMAT__INVALID_PRECISION(
      "22006", "input value", "{value} is finer than a nanosecond."),
  INVALID_INTERVAL_FORMAT__INVALID_UNIT(
      "22006", "input unit", "'{unit}' is no unit of an interval."),
  INVALID_INTERVAL_FORMAT__INVALID_VALUE("22006", "input value", "'{value}' is no number."),
  INVALID_INTERVAL_FORMAT__MISSING_NUMBER("22006", "input word", "'{word}' is no number."),
  INVALID_INTERVAL_FORMAT__MISSING_UNIT(
      "22006", "input word", "No unit of an interval follows {word}."),
  INVALID_INTERVAL_FORMAT__TIMEZONE_INTERVAL_OUT_OF_RANGE(
      "22006", "input", "A time zone's offset is whole seconds, within 18 hours."),
  INVALID_INTERVAL_FORMAT__UNMATCHED_FORMAT_STRING(
      "22006",
      "input intervalStr supportedFormat typeName",
      "'{input}' does not have the fields of {type}."),
  INVALID_INTERVAL_FORMAT__UNMATCHED_FORMAT_STRING_WITH_NOTICE(
      "22006",
      "input intervalStr supportedFormat typeName",
      "'{input}' does not have the fields of {type}."),
  INVALID_INTERVAL_FORMAT__UNRECOGNIZED_NUMBER("22006", "input number", "'{number}' is no number."),
  INVALID_INTERVAL_FORMAT__UNSUPPORTED_FROM_TO_EXPRESSION(
      "22006", "input from to", "There is no interval from {from} to {to}."),
  INVALID_INTERVAL_WITH_MICROSECONDS_ADDITION(
      "22006", "", "A date cannot move by a part of a day."),
  INVALID_LABEL_USAGE__DOES_NOT_EXIST(
      "42K0L",
      "labelName statementType",
      "Nothing around this {statementType} has the label {labelName}."),
  INVALID_LABEL_USAGE__ITERATE_IN_COMPOUND(
      "42K0L", "labelName", "ITERATE needs a loop, and {labelName} is a block."),
  INVALID_LAMBDA_FUNCTION_CALL__DUPLICATE_ARG_NAMES(
      "42K0D",
      "args caseSensitiveConfig=\"spark.sql.caseSensitive\"",
      "Two parameters have the same name."),
  INVALID_LAMBDA_FUNCTION_CALL__NON_HIGHER_ORDER_FUNCTION(
      "42K0D", "class", "`{class}` takes no lambda."),
  INVALID_LAMBDA_FUNCTION_CALL__NUM_ARGS_MISMATCH(
      "42K0D",
      "expectedNumArgs actualNumArgs",
      "This lambda needs {actualNumArgs} parameters, not {expectedNumArgs}."),
  INVALID_LAMBDA_FUNCTION_CALL__PARAMETER_DOES_NOT_ACCEPT_LAMBDA_FUNCTION(
      "42K0D", "", "Argument {position} must be a value, not a lambda."),
  INVALID_LATERAL_JOIN_TYPE("42613", "joinType", "A lateral join must be INNER, CROSS or LEFT."),
  INVALID_LIMIT_LIKE_EXPRESSION__DATA_TYPE(
      "42K0E", "expr name dataType", "{name} takes an INT, not {expr}."),
  INVALID_LIMIT_LIKE_EXPRESSION__IS_NEGATIVE(
      "42K0E", "expr name v", "{name} takes zero or more, not {expr}."),
  INVALID_LIMIT_LIKE_EXPRESSION__IS_NULL(
      "42K0E", "expr name", "{name} takes a number, not {expr}."),
  INVALID_LIMIT_LIKE_EXPRESSION__IS_UNFOLDABLE(
      "42K0E", "expr name", "{name} takes a constant, not {expr}."),
  INVALID_NON_DETERMINISTIC_EXPRESSIONS(
      "42K0E", "sqlExprs", "What stands here must be deterministic, and {sqlExprs} is not."),
  INVALID_NUMERIC_LITERAL_RANGE(
      "22003",
      "rawStrippedQualifier typeName minValue maxValue",
      "The number does not fit its type."),
  INVALID_OPTIONS__NON_MAP_FUNCTION(
      "42K06", "", "{function} needs a call of map() as its options."),
  INVALID_OPTIONS__NON_STRING_TYPE(
      "42K06", "mapType", "{function} needs options that are strings."),
  INVALID_PARAMETER_VALUE__AES_CRYPTO_ERROR(
      "22023",
      "parameter detailMessage functionName=`aes_encrypt`/`aes_decrypt`",
      "The cipher failed: {detailMessage}."),
  INVALID_PARAMETER_VALUE__AES_IV_LENGTH(
      "22023",
      "mode actualLength parameter=`iv` functionName=`aes_encrypt`/`aes_decrypt`",
      "The mode {mode} takes no initialization vector of {actualLength} bytes."),
  INVALID_PARAMETER_VALUE__AES_KEY_LENGTH(
      "22023",
      "actualLength parameter=`key` functionName=`aes_encrypt`/`aes_decrypt`",
      "A key has 16, 24 or 32 bytes, and not {actualLength}."),
  INVALID_PARAMETER_VALUE__BINARY_FORMAT(
      "22023",
      "parameter functionName invalidFormat",
      "{function} knows only the formats base64, hex and utf-8."),
  INVALID_PARAMETER_VALUE__BIT_POSITION_RANGE(
      "22023", "parameter functionName upper invalidValue", "There is no bit {invalidValue}."),
  INVALID_PARAMETER_VALUE__BOOLEAN(
      "22023",
      "parameter functionName invalidValue",
      "{function} needs TRUE or FALSE as argument {position}."),
  INVALID_PARAMETER_VALUE__CHARSET(
      "22023",
      "functionName charset charsets parameter=`charset`",
      "{functionName} knows {charsets}, and not {charset}."),
  INVALID_PARAMETER_VALUE__DATETIME_UNIT(
      "22023", "parameter functionName invalidValue", "The unit is a bare word, such as DAY."),
  INVALID_PARAMETER_VALUE__HMAC_ALGORITHM(
      "22023",
      "functionName algorithm parameter=`algorithm`",
      "{functionName} knows MD5, SHA-1 and the four of SHA-2, and not {algorithm}."),
  INVALID_PARAMETER_VALUE__HMAC_CRYPTO_ERROR(
      "22023",
      "functionName detailMessage parameter=`key`",
      "{functionName} cannot use this key: {detailMessage}."),
  INVALID_PARAMETER_VALUE__LENGTH(
      "22023", "parameter functionName length", "A length cannot be negative."),
  INVALID_PARAMETER_VALUE__LONG(
      "22023",
      "parameter functionName invalidValue",
      "{function} needs an integer literal as its seed."),
  INVALID_PARAMETER_VALUE__NULL(
      "22023", "parameter functionName", "{function} needs a format, not NULL."),
  INVALID_PARAMETER_VALUE__OCCURRENCE(
      "22023",
      "functionName actual parameter=`occurrence`",
      "{functionName} counts occurrences from 1, so there is no number {actual}."),
  INVALID_PARAMETER_VALUE__PATTERN(
      "22023",
      "parameter functionName value",
      "This is not a pattern that {functionName} takes: {value}"),
  INVALID_PARAMETER_VALUE__REGEX_GROUP_INDEX(
      "22023",
      "parameter functionName groupCount groupIndex",
      "The pattern has no group {groupIndex}."),
  INVALID_PARAMETER_VALUE__START(
      "22023", "parameter functionName", "Positions in an array count from 1."),
  INVALID_PARAMETER_VALUE__TIME_UNIT(
      "22023",
      "parameter functionName invalidValue",
      "The unit is one from HOUR to MICROSECOND, not {invalidValue}."),
  INVALID_PARAMETER_VALUE__ZERO_INDEX(
      "22023",
      "parameter functionName",
      "{function} counts its arguments from 1, so %0$ names none."),
  INVALID_PARTITION_COLUMN_DATA_TYPE(
      "0A000", "type", "A table cannot be partitioned by {column}, of type {type}."),
  INVALID_PARTITION_OPERATION__PARTITION_MANAGEMENT_IS_UNSUPPORTED(
      "42601", "name", "The format of {name} keeps its partitions to itself."),
  INVALID_PARTITION_OPERATION__PARTITION_SCHEMA_IS_EMPTY(
      "42601", "name", "{name} has no partitions."),
  INVALID_PARTITION_SPEC("42601", "details", "{details}"),
  INVALID_QUERY_MIXED_QUERY_PARAMETERS(
      "42613", "", "A statement has either named markers or question marks."),
  INVALID_REBALANCE_BY_SIZE_HINT_PARAMETER(
      "22023",
      "hintName advisoryPartitionSize",
      "{hintName} begins with a size above zero, such as 1000 or '64m', and not with {advisoryPartitionSize}."),
  INVALID_RECURSIVE_CTE(
      "42836",
      "",
      "A recursive CTE must be a UNION ALL in which only the last branch refers to {name}."),
  INVALID_RECURSIVE_REFERENCE__NUMBER(
      "42836", "", "A recursive CTE may refer to itself only once."),
  INVALID_RECURSIVE_REFERENCE__PLACE(
      "42836",
      "",
      "A recursive CTE cannot refer to itself under an aggregate, a window or a sort, or on the optional side of a join."),
  INVALID_REGEXP_REPLACE(
      "22023",
      "source pattern replacement position",
      "The replacement names a group that the pattern lacks."),
  INVALID_REQUEST("08P01", "", "{problem}"),
  INVALID_RESET_COMMAND_FORMAT("42000", "", "Write RESET, or RESET key."),
  INVALID_SCHEMA_OR_RELATION_NAME("42602", "name", "{name} holds more than letters, digits and _."),
  INVALID_SCHEMA__NON_STRING_LITERAL(
      "42K07", "inputSchema", "{function} needs a constant string as its schema."),
  INVALID_SCHEMA__NON_STRUCT_TYPE(
      "42K07", "inputSchema dataType", "{function} needs a list of columns as its schema."),
  INVALID_SET_SYNTAX(
      "42000",
      "",
      "Write SET key=value. A key with other characters than letters, digits, _ . and : needs backticks."),
  INVALID_SQLSTATE(
      "428B3", "sqlState", "{sqlState} is not five letters or digits that stand for an error."),
  INVALID_SQL_ARG("42K08", "name", "The value of {name} must be a literal."),
  INVALID_SQL_FUNCTION_DATA_ACCESS("42K0E", "", "The function reads data, and says CONTAINS SQL."),
  INVALID_SQL_SYNTAX__ANALYZE_TABLE_UNEXPECTED_NOSCAN(
      "42000", "ctx", "Expected NOSCAN or the end of the statement, but found {ctx}."),
  INVALID_SQL_SYNTAX__COMMENT_ON_COLUMN_INCORRECT_IDENTIFIER(
      "42000", "", "COMMENT ON COLUMN needs the table's name before the column's."),
  INVALID_SQL_SYNTAX__CREATE_FUNC_WITH_COLUMN_CONSTRAINTS(
      "42000", "", "A parameter takes no constraint."),
  INVALID_SQL_SYNTAX__CREATE_FUNC_WITH_GENERATED_COLUMNS_AS_PARAMETERS(
      "42000", "", "A parameter cannot be generated."),
  INVALID_SQL_SYNTAX__CREATE_ROUTINE_WITH_IF_NOT_EXISTS_AND_REPLACE(
      "42000", "", "OR REPLACE does not go with IF NOT EXISTS."),
  INVALID_SQL_SYNTAX__CREATE_TEMP_FUNC_WITH_IF_NOT_EXISTS(
      "42000", "", "A temporary function takes no IF NOT EXISTS."),
  INVALID_SQL_SYNTAX__DUPLICATE_JSON_TABLE_COLUMN(
      "42000", "columnName", "JSON_TABLE has two columns named {columnName}."),
  INVALID_SQL_SYNTAX__EMPTY_IN_PREDICATE("42000", "", "IN needs at least one value."),
  INVALID_SQL_SYNTAX__EMPTY_PARTITION_VALUE(
      "42000", "partKey", "Each partition column needs a value here."),
  INVALID_SQL_SYNTAX__EMPTY_QUANTIFIED_PATTERN("42000", "", "At least one pattern is needed."),
  INVALID_SQL_SYNTAX__FUNCTION_WITH_UNSUPPORTED_SYNTAX(
      "42000", "prettyName syntax", "{prettyName} does not allow {syntax}."),
  INVALID_SQL_SYNTAX__INVALID_COLUMN_REFERENCE(
      "42000", "transform expr", "This transform takes a column, not a constant."),
  INVALID_SQL_SYNTAX__INVALID_TABLE_FUNCTION_IDENTIFIER_ARGUMENT_MISSING_PARENTHESES(
      "42000", "argumentName", "Write TABLE({argumentName}), with parentheses."),
  INVALID_SQL_SYNTAX__INVALID_TABLE_VALUED_FUNC_NAME(
      "42000",
      "funcName",
      "This Spark takes no database before a table function, as in {funcName}."),
  INVALID_SQL_SYNTAX__INVALID_WINDOW_FRAME_BOUND(
      "42000", "", "The bound of a frame must be a literal."),
  INVALID_SQL_SYNTAX__INVALID_WINDOW_REFERENCE(
      "42000", "windowName", "{windowName} only names another window."),
  INVALID_SQL_SYNTAX__LATERAL_WITHOUT_SUBQUERY_OR_TABLE_VALUED_FUNC(
      "42000", "", "LATERAL takes a subquery or a table function."),
  INVALID_SQL_SYNTAX__MULTI_PART_NAME(
      "42000", "statement name", "{statement} takes a name of one part, and not {name}."),
  INVALID_SQL_SYNTAX__OPTION_IS_INVALID(
      "42000",
      "key supported",
      "The value of the option {key} is no constant that can be computed."),
  INVALID_SQL_SYNTAX__REPETITIVE_WINDOW_DEFINITION(
      "42000", "windowName", "The window {windowName} is defined twice."),
  INVALID_SQL_SYNTAX__SHOW_FUNCTIONS_INVALID_PATTERN(
      "42000", "pattern", "After a database, the pattern {pattern} must be a string."),
  INVALID_SQL_SYNTAX__SHOW_FUNCTIONS_INVALID_SCOPE(
      "42000", "scope", "SHOW FUNCTIONS takes USER, SYSTEM or ALL, not {scope}."),
  INVALID_SQL_SYNTAX__TRANSFORM_WRONG_NUM_ARGS(
      "42000", "transform expectedNum actualNum", "{transform} takes one column."),
  INVALID_SQL_SYNTAX__UNRESOLVED_WINDOW_REFERENCE(
      "42000", "windowName", "No window is called {windowName}."),
  INVALID_SQL_SYNTAX__UNSUPPORTED_FUNC_NAME(
      "42000", "funcName", "The name {funcName} has too many parts for LATERAL VIEW."),
  INVALID_SQL_SYNTAX__UNSUPPORTED_ROW_FORMAT_LINES_TERMINATED_BY(
      "42000", "value", "Lines can end only with '\\n'."),
  INVALID_SQL_SYNTAX__VARIABLE_TYPE_OR_DEFAULT_REQUIRED(
      "42000", "", "A variable needs a type or a default."),
  INVALID_STATEMENT_FOR_EXECUTE_INTO(
      "07501", "sqlString", "INTO needs a query, and this is a command: {sqlString}"),
  INVALID_STATEMENT_OR_CLAUSE("42601", "operation", "Spark does not allow {operation}."),
  INVALID_SUBQUERY_EXPRESSION__SCALAR_SUBQUERY_RETURN_MORE_THAN_ONE_OUTPUT_COLUMN(
      "42823", "number", "A subquery that is used as a value must give one column, not {number}."),
  INVALID_SUBQUERY_EXPRESSION__STREAMING_QUERY(
      "42823", "", "A subquery in an expression cannot read a stream."),
  INVALID_TABLESAMPLE_FRACTION("22023", "fraction", "A sample takes from 0 to 100 percent."),
  INVALID_TEMP_OBJ_QUALIFIER(
      "42602", "objectType objectName qualifier", "A temporary view belongs to no database."),
  INVALID_TEMP_OBJ_REFERENCE(
      "42K0F",
      "objName obj tempObjName tempObj",
      "{objName} is permanent, and so cannot use {tempObjName}, which is temporary."),
  INVALID_TIMESTAMP_PRECISION(
      "22023", "precision type", "{type} takes a precision from 6 to 9, not {precision}."),
  INVALID_TIMEZONE("22009", "timeZone", "There is no time zone {timeZone}."),
  INVALID_TIME_LITERAL_PRECISION(
      "22023", "value", "A TIME has at most nine digits after the seconds, and {value} has more."),
  INVALID_TIME_TRAVEL_TIMESTAMP_EXPR__INPUT("42K0E", "expr", "{expr} is not a point in time."),
  INVALID_TIME_TRAVEL_TIMESTAMP_EXPR__NON_DETERMINISTIC(
      "42K0E", "expr", "The time to travel to must be deterministic, and {expr} is not."),
  INVALID_TIME_TRAVEL_TIMESTAMP_EXPR__UNEVALUABLE(
      "42K0E", "expr", "The time to travel to must be a constant, and {expr} is not."),
  INVALID_TIME_TRAVEL_TIMESTAMP_FORMAT(
      "22000",
      "timestamp format=yyyyMMddHHmmssSSS",
      "After @ stands v and a version, or a time as yyyyMMddHHmmssSSS."),
  INVALID_TYPED_LITERAL("42604", "valueType value", "{value} is not a valid {valueType} literal."),
  INVALID_URL("22P02", "url", "The text '{url}' is no URL."),
  INVALID_USAGE_OF_STAR_OR_REGEX(
      "42000",
      "elem='*' prettyName",
      "A star may stand only in a select list, or among a function's arguments there or in WHERE."),
  INVALID_USAGE_OF_STAR_WITH_TABLE_IDENTIFIER_IN_COUNT(
      "42000",
      "tableName",
      "count({tableName}.*) is not allowed: write count(*), or name the columns."),
  INVALID_UTF8_STRING("22029", "str", "The bytes {str} are not valid UTF-8."),
  INVALID_VARIABLE_DECLARATION__NOT_ALLOWED_IN_SCOPE(
      "42K0M", "varName", "{varName} can only be declared at the start of BEGIN \u2026 END."),
  INVALID_VARIABLE_DECLARATION__ONLY_AT_BEGINNING(
      "42K0M",
      "varName",
      "{varName} must be declared before the handlers and the statements of its block."),
  INVALID_VARIABLE_DECLARATION__QUALIFIED_LOCAL_VARIABLE(
      "42K0M", "varName", "A script declares a variable without a qualifier, unlike {varName}."),
  INVALID_VARIABLE_DECLARATION__REPLACE_LOCAL_VARIABLE(
      "42K0M", "varName", "A script declares {varName} without OR REPLACE."),
  INVALID_VARIANT_CAST(
      "22023", "value dataType", "The variant {value} cannot be cast to {dataType}."),
  INVALID_VARIANT_GET_PATH(
      "22023", "path functionName", "{functionName} cannot read the path {path}."),
  INVALID_VARIANT_PATH("22023", "path functionName", "{functionName} cannot use the path {path}."),
  INVALID_VECTOR_NORM_DEGREE(
      "22023",
      "functionName degree",
      "{functionName} takes the degree 1, 2 or infinity, not {degree}."),
  INVALID_WHERE_CONDITION(
      "42903",
      "condition expressionList",
      "An aggregate or window function cannot stand in this clause."),
  INVALID_WINDOW_SPEC_FOR_AGGREGATION_FUNC(
      "42601", "aggFunc", "The window of {aggFunc} can have no ORDER BY and no frame."),
  INVALID_WITHIN_GROUP_EXPRESSION__DISTINCT_UNSUPPORTED(
      "42K0K", "funcName", "{function} does not allow DISTINCT."),
  INVALID_WITHIN_GROUP_EXPRESSION__MISMATCH_WITH_DISTINCT_INPUT(
      "42K0K",
      "funcName funcArg orderingExpr",
      "{function} with DISTINCT can only be ordered by its value."),
  INVALID_WITHIN_GROUP_EXPRESSION__MISMATCH_WITH_DISTINCT_INPUT_UNSAFE_CAST(
      "42K0K",
      "funcName inputType castType",
      "{function} with DISTINCT cannot be ordered by a value of this type."),
  INVALID_WITHIN_GROUP_EXPRESSION__WITHIN_GROUP_MISSING(
      "42K0K", "funcName", "{function} needs WITHIN GROUP."),
  INVALID_WITHIN_GROUP_EXPRESSION__WRONG_NUM_ORDERINGS(
      "42K0K", "funcName expectedNum actualNum", "{function} takes one value to order by."),
  JOIN_CONDITION_IS_NOT_BOOLEAN_TYPE(
      "42K0E",
      "joinCondition conditionType",
      "The condition {joinCondition} is {conditionType}, not BOOLEAN."),
  KLL_INVALID_INPUT_SKETCH_BUFFER(
      "22000", "function", "{function} was given bytes that are no KLL sketch of its type."),
  KLL_SKETCH_INVALID_QUANTILE_RANGE(
      "22003", "functionName", "{functionName} needs a rank from 0 to 1."),
  KLL_SKETCH_K_MUST_BE_CONSTANT("42K0E", "functionName", "{functionName} needs a constant size."),
  KLL_SKETCH_K_OUT_OF_RANGE(
      "22003", "functionName k", "{functionName} needs a size from 8 to 65535, not {k}."),
  LABELS_MISMATCH(
      "42K0L", "beginLabel endLabel", "What begins as {beginLabel} ends as {endLabel}."),
  LABEL_OR_FOR_VARIABLE_ALREADY_EXISTS("42K0L", "label", "The label {label} is in use here."),
  LABEL_OR_FOR_VARIABLE_NAME_FORBIDDEN(
      "42K0L", "label", "Spark keeps the name {label} for itself."),
  LIKELY_MISSPELT_COLUMN(
      "01000",
      "objectName",
      "{objectName} looks misspelt. The columns of its table are not known, and no other table has it."),
  LIMIT_EXCEEDED("54000", "", "The limit is {most} {what}."),
  MALFORMED_CHARACTER_CODING(
      "22000", "function charset", "{function} met a value that {charset} does not have."),
  MALFORMED_CSV_RECORD(
      "KD000", "badRecord", "The record {badRecord} has too many fields, or one that is too long."),
  MALFORMED_RECORD_IN_PARSING__CANNOT_PARSE_JSON_ARRAYS_AS_STRUCTS(
      "22023",
      "badRecord failFastMode=FAILFAST",
      "The record {badRecord} is an array, and the schema is a struct."),
  MALFORMED_RECORD_IN_PARSING__CANNOT_PARSE_STRING_AS_DATATYPE(
      "22023",
      "badRecord fieldName fieldValue inputType=StringType targetType failFastMode=FAILFAST",
      "In the record {badRecord}, the text {fieldValue} is no {targetType}."),
  MALFORMED_RECORD_IN_PARSING__WITHOUT_SUGGESTION(
      "22023",
      "badRecord failFastMode=FAILFAST",
      "A record does not fit the schema; only {badRecord} could be read."),
  MERGE_INSERT_VALUE_COUNT_MISMATCH(
      "21S01", "actualCount expectedCount", "INSERT needs one value for each column."),
  MERGE_WITHOUT_WHEN("42601", "", "MERGE needs at least one WHEN clause."),
  MISSING_AGGREGATION(
      "42803",
      "expression expressionAnyValue",
      "{name} is neither a key of GROUP BY nor inside an aggregate function."),
  MISSING_ATTRIBUTES__RESOLVED_ATTRIBUTE_APPEAR_IN_OPERATION(
      "XX000", "missingAttributes input operator operation", "{problem}"),
  MISSING_ATTRIBUTES__RESOLVED_ATTRIBUTE_MISSING_FROM_INPUT(
      "XX000", "missingAttributes input operator", "{problem}"),
  MISSING_CATALOG_ABILITY__PROCEDURES("0A000", "plugin", "The catalog {plugin} has no procedures."),
  MISSING_GROUP_BY(
      "42803", "", "{name} stands outside the aggregate functions, and there is no GROUP BY."),
  MISSING_WINDOW_SPECIFICATION(
      "42P20",
      "windowName docroot=https://spark.apache.org/docs/latest",
      "No WINDOW clause defines `{windowName}` here."),
  MULTIPLE_PRIMARY_KEYS("42P16", "columns", "A table has at most one primary key."),
  MULTIPLE_QUERY_RESULT_CLAUSES_WITH_PIPE_OPERATORS(
      "42000", "clause1 clause2", "{clause1} and {clause2} each need their own |>."),
  MULTI_ALIAS_WITHOUT_GENERATOR(
      "42K0E", "names expr", "Only a generator can have a list of aliases."),
  MULTI_SOURCES_UNSUPPORTED_FOR_EXPRESSION(
      "42K0E",
      "expr",
      "{expr} stands above a join of tables, where a row has no one file. Call it in a subquery of one table."),
  NAMED_PARAMETERS_NOT_SUPPORTED(
      "4274K", "functionName", "{functionName} takes no named arguments."),
  NAMED_PARAMETER_SUPPORT_DISABLED(
      "0A000", "functionName argument", "Named arguments, such as {argument}, are turned off."),
  NEAREST_BY_JOIN__CROSS_JOIN_NOT_ENABLED(
      "42604", "", "NEAREST BY compares all pairs of rows, and needs spark.sql.crossJoin.enabled."),
  NEAREST_BY_JOIN__NON_ORDERABLE_RANKING_EXPRESSION(
      "42604", "expression type", "{expression} is of type {type}, which has no order."),
  NEAREST_BY_JOIN__NUM_RESULTS_OUT_OF_RANGE(
      "42604",
      "numResults min max",
      "NEAREST takes a count from {min} to {max}, not {numResults}."),
  NEAREST_BY_JOIN__UNSUPPORTED_JOIN_TYPE(
      "42604",
      "joinType supported",
      "NEAREST BY takes an inner or a left outer join, not {joinType}."),
  NEGATIVE_VALUES_IN_FREQUENCY_EXPRESSION(
      "22003", "frequencyExpression negativeValue", "A value cannot count {negativeValue} times."),
  NESTED_AGGREGATE_FUNCTION("42607", "", "An aggregate function cannot stand inside another."),
  NESTED_DATABASE_UNSUPPORTED_BY_V1_SESSION_CATALOG(
      "42K05", "namespace", "Spark's own catalog has no database inside another."),
  NESTED_EXECUTE_IMMEDIATE(
      "07501", "sqlString", "This Spark cannot run EXECUTE IMMEDIATE inside another."),
  NON_DETERMINISTIC_CHECK_CONSTRAINT(
      "42621", "checkCondition", "The condition of CHECK must be deterministic."),
  NON_FOLDABLE_ARGUMENT(
      "42K08",
      "funcName paramName paramType",
      "{funcName} needs a constant {paramType} as its {paramName}."),
  NON_LAST_MATCHED_CLAUSE_OMIT_CONDITION(
      "42613", "", "Of the WHEN clauses of one kind, only the last may have no condition."),
  NON_LAST_NOT_MATCHED_BY_SOURCE_CLAUSE_OMIT_CONDITION(
      "42613", "", "Of the WHEN clauses of one kind, only the last may have no condition."),
  NON_LAST_NOT_MATCHED_BY_TARGET_CLAUSE_OMIT_CONDITION(
      "42613", "", "Of the WHEN clauses of one kind, only the last may have no condition."),
  NON_LITERAL_PIVOT_VALUES("42K08", "expression", "The values of PIVOT must be constants."),
  NON_PARTITION_COLUMN("42000", "columnName", "{columnName} is not a partition column."),
  NOT_ALLOWED_IN_FROM__LATERAL_WITH_PIVOT("42601", "", "PIVOT cannot follow LATERAL VIEW."),
  NOT_ALLOWED_IN_FROM__LATERAL_WITH_UNPIVOT("42601", "", "UNPIVOT cannot follow LATERAL VIEW."),
  NOT_ALLOWED_IN_FROM__UNPIVOT_WITH_PIVOT("42601", "", "PIVOT and UNPIVOT each need their own |>."),
  NOT_ALLOWED_IN_PIPE_OPERATOR_WHERE__WINDOW_CLAUSE(
      "42601", "", "|> WHERE takes no WINDOW clause."),
  NOT_A_CONSTANT_STRING__NOT_CONSTANT(
      "42601", "expr name", "{name} takes a constant, and {expr} is none."),
  NOT_A_CONSTANT_STRING__NULL("42601", "expr name", "{name} takes a string, and {expr} is NULL."),
  NOT_A_CONSTANT_STRING__WRONG_TYPE(
      "42601", "expr name dataType", "{name} takes a string, and {expr} is of type {dataType}."),
  NOT_A_PARTITIONED_TABLE(
      "42809", "operation tableIdentWithDB", "{tableIdentWithDB} has no partitions."),
  NOT_A_SCALAR_FUNCTION(
      "42887", "functionName", "{function} gives a table, and can only stand in FROM."),
  NOT_A_TABLE_FUNCTION("42887", "functionName", "{functionName} gives a value, not a table."),
  NOT_NULL_ASSERT_VIOLATION(
      "42000", "walkedTypePath", "The column {walkedTypePath} cannot hold NULL."),
  NOT_SUPPORTED_CHANGE_COLUMN(
      "0A000",
      "table originName originType newName newType",
      "The table's format cannot change {originName} from {originType} to {newType}."),
  NOT_SUPPORTED_CHANGE_SAME_COLUMN(
      "0A000", "table fieldName", "One statement cannot change {fieldName} twice."),
  NOT_SUPPORTED_COMMAND_FOR_V2_TABLE(
      "0A000", "cmd", "{cmd} is only for the tables of Spark and Hive."),
  NOT_SUPPORTED_COMMAND_WITHOUT_HIVE_SUPPORT(
      "0A000", "cmd", "A Hive table needs Spark's Hive support. Write USING and a format."),
  NULL_MAP_KEY("2200E", "", "A map's key cannot be NULL, nor become NULL in a cast."),
  NULL_QUERY_STRING_EXECUTE_IMMEDIATE(
      "22004", "varName", "The statement to execute, {varName}, is NULL."),
  NUMERIC_OUT_OF_SUPPORTED_RANGE("22003", "value", "'{value}' has more digits than any decimal."),
  NUMERIC_VALUE_OUT_OF_RANGE__WITHOUT_SUGGESTION(
      "22003",
      "roundedValue originalValue precision scale",
      "The rounded value does not fit {type}."),
  NUMERIC_VALUE_OUT_OF_RANGE__WITH_SUGGESTION(
      "22003",
      "value precision scale config=\"spark.sql.ansi.enabled\"",
      "{value} does not fit in DECIMAL({precision},{scale})."),
  NUM_COLUMNS_MISMATCH(
      "42826",
      "operator firstNumColumns invalidOrdinalNum invalidNumColumns",
      "One side has {firstNumColumns} columns, and the other {invalidNumColumns}."),
  NUM_TABLE_VALUE_ALIASES_MISMATCH(
      "42826",
      "funcName aliasesNum outColsNum",
      "{funcName} gives {outColsNum} columns, but {aliasesNum} are named."),
  OPTION_VALUE_EXCEEDS_ONE_CHARACTER(
      "22023",
      "paramName actualValue",
      "The option {paramName} takes one character, and not '{actualValue}'."),
  ORDER_BY_POS_OUT_OF_RANGE(
      "42805", "index size", "ORDER BY {index} is outside the select list, which ends at {size}."),
  PARSE_EMPTY_STATEMENT("42617", "", "The statement is empty."),
  PARSE_MODE_UNSUPPORTED(
      "42601",
      "funcName mode",
      "{funcName} has the modes PERMISSIVE and FAILFAST, and not {mode}."),
  PARSE_SYNTAX_ERROR("42601", "error hint=", "{problem}"),
  PARTITIONS_ALREADY_EXIST(
      "428FT", "partitionList tableName", "{tableName} has a {partitionList} already."),
  PARTITIONS_NOT_FOUND("428FT", "partitionList tableName", "{reason}"),
  PIPE_OPERATOR_AGGREGATE_EXPRESSION_CONTAINS_NO_AGGREGATE_FUNCTION(
      "0A000",
      "expr",
      "Each item of |> AGGREGATE needs an aggregate function, and {expr} has none. Keys come with GROUP BY."),
  PIPE_OPERATOR_CONTAINS_AGGREGATE_FUNCTION(
      "0A000", "expr clause", "|> {clause} cannot aggregate. Use |> AGGREGATE for {expr}."),
  PIVOT_VALUE_DATA_TYPE_MISMATCH(
      "42K09",
      "value valueType pivotType",
      "A value of type {type} cannot be compared with a column of type {otherType}."),
  QUALIFY_AGGREGATE_NOT_ALLOWED(
      "42903",
      "aggregateExpr",
      "QUALIFY cannot hold an aggregate function; select it, and use its alias."),
  QUALIFY_REQUIRES_WINDOW_FUNCTION(
      "42903", "", "QUALIFY needs a window function, in its condition or in the select list."),
  RECURSION_LEVEL_LIMIT_EXCEEDED(
      "42836", "levelLimit", "The recursion has not ended after {levelLimit} levels."),
  RECURSION_ROW_LIMIT_EXCEEDED(
      "42836", "rowLimit", "The recursion has not ended after {rowLimit} rows."),
  RECURSIVE_CTE_IN_LEGACY_MODE(
      "42836",
      "",
      "A CTE cannot be recursive while spark.sql.legacy.ctePrecedencePolicy is LEGACY."),
  RECURSIVE_VIEW("42K0H", "viewIdent newPath", "These definitions need each other: {newPath}."),
  REF_DEFAULT_VALUE_IS_NOT_ALLOWED_IN_PARTITION(
      "42601", "", "A partition's value cannot be DEFAULT."),
  REMAINDER_BY_ZERO("22012", "config=\"spark.sql.ansi.enabled\"", "The divisor is zero."),
  RENAME_TABLE_SOURCE_DESTINATION_DATABASE_MISMATCH(
      "3F000", "db newDb", "RENAME cannot move {table} to another database."),
  RENAME_TEMP_VIEW_WITH_DATABASE(
      "42809", "oldName newName db", "A temporary view belongs to no database."),
  REQUIRED_PARAMETER_NOT_FOUND(
      "4274K",
      "routineName parameterName index",
      "{routineName} needs a value for {parameterName}."),
  REQUIRES_EXPLICIT_NAME_IN_WATERMARK_CLAUSE(
      "42000", "sqlExpr", "A computed time in WATERMARK needs a name: add AS."),
  REQUIRES_SINGLE_PART_NAMESPACE(
      "42K05",
      "sessionCatalog=spark_catalog identifier",
      "In spark_catalog a name has at most a database before it, and no other catalog is known: {identifier} does not fit."),
  RESERVED_DATABASE_NAME("42939", "database", "global_temp is kept for global temporary views."),
  ROUTINE_ALREADY_EXISTS(
      "42723",
      "routineName newRoutineType=routine existingRoutineType=routine",
      "The function {routineName} exists already."),
  ROUTINE_NOT_FOUND("42883", "routineName", "There is no function {routineName}."),
  ROW_SUBQUERY_TOO_MANY_ROWS(
      "21000", "", "The query that fills the variables gives more than one row."),
  SCALAR_SUBQUERY_IS_IN_GROUP_BY_OR_AGGREGATE_FUNCTION(
      "0A000",
      "sqlExpr",
      "A correlated subquery in a grouped select list must be a key of GROUP BY, or stand inside an aggregate function."),
  SCALAR_SUBQUERY_TOO_MANY_ROWS(
      "21000", "", "A subquery that stands for one value gave {count} rows."),
  SCHEMA_ALREADY_EXISTS("42P06", "schemaName", "The database {schemaName} exists already."),
  SCHEMA_CHANGED("01000", "relationName", "Since {revision}, {relationName} {changes}."),
  SCHEMA_NOT_EMPTY(
      "2BP01",
      "schemaName",
      "The database {schemaName} is not empty. CASCADE drops what it holds."),
  SCHEMA_NOT_FOUND("42704", "schemaName", "There is no database named {schemaName}."),
  SECOND_FUNCTION_ARGUMENT_NOT_INTEGER(
      "22023", "functionName", "`{functionName}` needs a whole number of days."),
  SEED_EXPRESSION_IS_UNFOLDABLE(
      "42K08", "seedExpr exprWithSeed", "{function} needs a constant seed."),
  SHOW_COLUMNS_WITH_CONFLICT_NAMESPACE(
      "42K05",
      "namespaceA namespaceB",
      "The statement names two databases, {namespaceA} and {namespaceB}."),
  SKETCH_INVALID_LG_NOM_ENTRIES(
      "22003",
      "function min max value",
      "{function} needs a size from {min} to {max}, not {value}."),
  SPECIFY_CLUSTER_BY_WITH_BUCKETING_IS_NOT_ALLOWED(
      "42908", "", "CLUSTER BY cannot stand with CLUSTERED BY."),
  SPECIFY_CLUSTER_BY_WITH_PARTITIONED_BY_IS_NOT_ALLOWED(
      "42908", "", "CLUSTER BY cannot stand with PARTITIONED BY."),
  SQL_SCRIPT_IN_EXECUTE_IMMEDIATE("07501", "sqlString", "EXECUTE IMMEDIATE cannot run a script."),
  STAR_GROUP_BY_POS("0A000", "", "GROUP BY cannot use positions when the select list has a star."),
  STREAMING_QUERY_EVOLUTION_ERROR__SOURCE_NAMING_NOT_SUPPORTED(
      "42KDE",
      "name",
      "Only the stream of a table takes a name, and {name} is given to something else."),
  ST_INVALID_ENDIANNESS_VALUE(
      "22023", "endianness", "The order of bytes is NDR or XDR, not {endianness}."),
  ST_INVALID_SRID_VALUE(
      "22023", "srid", "{srid} is no spatial reference system that the type can have."),
  SUM_OF_LIMIT_AND_OFFSET_EXCEEDS_MAX_INT(
      "22003", "limit offset", "LIMIT and OFFSET together must fit in an INT."),
  SYNTAX_DISCONTINUED__BANG_EQUALS_NOT("42601", "clause", "Write NOT here, not '!'."),
  TABLE_OR_VIEW_ALREADY_EXISTS("42P07", "relationName", "{relationName} exists already."),
  TABLE_OR_VIEW_NOT_FOUND(
      "42P01", "relationName searchPath", "There is no table or view named {relationName}."),
  TABLE_VALUED_ARGUMENTS_NOT_YET_IMPLEMENTED_FOR_SQL_FUNCTIONS(
      "0A000", "action functionName", "The SQL function {functionName} cannot take a table."),
  TABLE_VALUED_FUNCTION_TOO_MANY_TABLE_ARGUMENTS(
      "54023", "num", "A function takes one table, not {num}."),
  TASK_WRITE_FAILED("", "path", "{cause}"),
  TEMP_TABLE_OR_VIEW_ALREADY_EXISTS(
      "42P07", "relationName", "The temporary view {relationName} exists already."),
  THETA_INVALID_INPUT_SKETCH_BUFFER(
      "22000", "function", "{function} was given bytes that are no theta sketch."),
  THETA_INVALID_INPUT_SKETCH_BUFFER_FAMILY(
      "22000",
      "function expectedFamily actualFamily",
      "{function} needs a sketch of the family {expectedFamily}, not {actualFamily}."),
  THETA_LG_NOM_ENTRIES_MUST_BE_CONSTANT("42K0E", "function", "{function} needs a constant size."),
  TRAILING_COMMA_IN_SELECT("42601", "", "The select list ends in a comma."),
  TUPLE_INVALID_INPUT_SKETCH_BUFFER(
      "22000", "function", "{function} was given bytes that are no tuple sketch."),
  TUPLE_INVALID_INPUT_SKETCH_BUFFER_FAMILY(
      "22000",
      "function expectedFamily actualFamily",
      "{function} needs a sketch of the family {expectedFamily}, not {actualFamily}."),
  TUPLE_INVALID_SKETCH_MODE(
      "22023", "function mode validModes", "{function} has no mode {mode}, only {validModes}."),
  UDTF_ALIAS_NUMBER_MISMATCH(
      "42802",
      "aliasesSize aliasesNames",
      "`{name}` gives {aliasesSize} columns, but {given} are named."),
  UNABLE_TO_INFER_SCHEMA(
      "42KD9", "format", "The table needs columns, a query, or files to take its columns from."),
  UNBOUND_SQL_PARAMETER(
      "42P02", "name", "This parameter marker has no value. Give it one with --param or --arg."),
  UNCLOSED_BRACKETED_COMMENT(
      "42601",
      "",
      "A comment that begins with /* is never closed. Comments nest: each /* needs its own */."),
  UNEXPECTED_INPUT_TYPE(
      "42K09",
      "paramIndex functionName requiredType inputSql inputType",
      "{functionName} needs a {requiredType} that is not NULL as argument {paramIndex}."),
  UNEXPECTED_POSITIONAL_ARGUMENT(
      "4274K",
      "routineName parameterName",
      "{routineName} cannot take a positional argument after a named one."),
  UNION_NOT_SUPPORTED_IN_RECURSIVE_CTE("42836", "", "A recursive CTE needs UNION ALL, not UNION."),
  UNPIVOT_REQUIRES_ATTRIBUTES(
      "42K0A", "given empty expressions", "UNPIVOT takes columns of its input, not {expressions}."),
  UNPIVOT_VALUE_DATA_TYPE_MISMATCH(
      "42K09", "types", "The columns that become {name} have no common type: {types}."),
  UNPIVOT_VALUE_SIZE_MISMATCH("428C4", "names", "Each set of UNPIVOT must have {names} columns."),
  UNRECOGNIZED_PARAMETER_NAME(
      "4274K",
      "routineName argumentName proposal",
      "{routineName} has no parameter {argumentName}."),
  UNRESOLVABLE_TABLE_VALUED_FUNCTION("42883", "name", "There is no table function {name}."),
  UNRESOLVED_ALL_IN_GROUP_BY(
      "42803",
      "",
      "GROUP BY ALL finds no key, yet a column stands outside the aggregate functions."),
  UNRESOLVED_COLUMN__WITHOUT_SUGGESTION(
      "42703", "objectName", "No column named {objectName} is visible here."),
  UNRESOLVED_COLUMN__WITH_SUGGESTION(
      "42703", "objectName proposal", "No column named {objectName} is visible here."),
  UNRESOLVED_MAP_KEY__WITHOUT_SUGGESTION(
      "42703",
      "objectName",
      "No column named {objectName} is visible here. A key that is a string needs single quotes."),
  UNRESOLVED_MAP_KEY__WITH_SUGGESTION(
      "42703",
      "objectName proposal",
      "No column named {objectName} is visible here. A key that is a string needs single quotes."),
  UNRESOLVED_ROUTINE("42883", "routineName searchPath", "There is no function {routineName}."),
  UNRESOLVED_USING_COLUMN_FOR_JOIN(
      "42703", "colName side suggestion", "The {side} side of the join has no column {colName}."),
  UNRESOLVED_VARIABLE("42883", "variableName searchPath", "There is no variable {variableName}."),
  UNSET_VARIABLE(
      "42P02",
      "",
      "{written} has no value, so it is read as nothing. Give it one with {option} {key}=VALUE."),
  UNSUPPORTED("", "", "{feature}"),
  UNSUPPORTED_CHAR_OR_VARCHAR_AS_STRING("0A000", "", "{function} cannot read CHAR or VARCHAR."),
  UNSUPPORTED_CONSTRAINT_CHARACTERISTIC(
      "0A000", "characteristic constraintType", "A CHECK is always enforced, and a key never is."),
  UNSUPPORTED_DATATYPE("0A000", "typeName", "Spark has no type {written}."),
  UNSUPPORTED_DATA_TYPE_FOR_DATASOURCE(
      "0A000",
      "format columnName columnType",
      "The format {format} cannot store the column {columnName} of type {columnType}."),
  UNSUPPORTED_EXPRESSION_GENERATED_COLUMN(
      "42621", "fieldName expressionStr reason", "A generated column cannot hold a subquery."),
  UNSUPPORTED_EXPR_FOR_OPERATOR(
      "42K0E",
      "operator invalidExprSqls",
      "An aggregate or window function cannot stand in this clause."),
  UNSUPPORTED_EXPR_FOR_PARAMETER(
      "42K0E", "invalidExprSql", "{invalidExprSql} is not made of constants and variables."),
  UNSUPPORTED_EXPR_FOR_WINDOW(
      "42P20", "sqlExpr", "OVER needs an aggregate or a window function, not {sqlExpr}."),
  UNSUPPORTED_FEATURE__AES_MODE(
      "0A000",
      "mode padding functionName=`aes_encrypt`/`aes_decrypt`",
      "AES has no mode {mode} with the padding {padding}."),
  UNSUPPORTED_FEATURE__AES_MODE_AAD(
      "0A000", "mode functionName=`aes_encrypt`", "The mode {mode} takes no additional data."),
  UNSUPPORTED_FEATURE__AES_MODE_IV(
      "0A000",
      "mode functionName=`aes_encrypt`",
      "The mode {mode} takes no initialization vector."),
  UNSUPPORTED_FEATURE__ALTER_TABLE_SERDE_FOR_DATASOURCE_TABLE(
      "0A000", "tableName", "{tableName} is no table of Hive, so it has no SerDe."),
  UNSUPPORTED_FEATURE__ANALYZE_UNSUPPORTED_COLUMN_TYPE(
      "0A000",
      "columnType columnName tableName",
      "Spark keeps no statistics of {columnName}, which is {columnType}."),
  UNSUPPORTED_FEATURE__ANALYZE_VIEW("0A000", "", "{view} is a view, which has no statistics."),
  UNSUPPORTED_FEATURE__ASOF_JOIN("0A000", "config", "ASOF JOIN needs {config}."),
  UNSUPPORTED_FEATURE__BIN_BY(
      "0A000", "", "BIN BY is off. Set spark.sql.binByRelationOperator.enabled to true."),
  UNSUPPORTED_FEATURE__CHANGE_DATA_CAPTURE(
      "0A000", "catalogName", "The catalog {catalogName} keeps no feed of changes."),
  UNSUPPORTED_FEATURE__CHANGE_DATA_CAPTURE_ON_RELATION(
      "0A000", "relationId", "{relationId} is a CTE, and so has no changes."),
  UNSUPPORTED_FEATURE__CLAUSE_WITH_PIPE_OPERATORS(
      "0A000", "clauses", "No pipe operator is made of {clauses}."),
  UNSUPPORTED_FEATURE__COLLATIONS_IN_MAP_KEYS(
      "0A000", "", "The keys of a stored map cannot have a collation."),
  UNSUPPORTED_FEATURE__COMBINATION_QUERY_RESULT_CLAUSES(
      "0A000", "", "Of these clauses, only DISTRIBUTE BY and SORT BY go together."),
  UNSUPPORTED_FEATURE__CONTINUE_EXCEPTION_HANDLER(
      "0A000", "", "A CONTINUE handler needs spark.sql.scripting.continueHandlerEnabled."),
  UNSUPPORTED_FEATURE__CREATE_PIPELINE_DATASET_QUERY_EXECUTION(
      "0A000", "pipelineDatasetType", "A {pipelineDatasetType} is made only by a pipeline."),
  UNSUPPORTED_FEATURE__DESC_TABLE_COLUMN_JSON(
      "0A000", "", "Only a whole table is described as JSON."),
  UNSUPPORTED_FEATURE__DESC_TABLE_COLUMN_PARTITION(
      "0A000", "", "DESCRIBE takes a partition or a column, not both."),
  UNSUPPORTED_FEATURE__DROP_DATABASE(
      "0A000", "database", "The database default cannot be dropped."),
  UNSUPPORTED_FEATURE__GEOSPATIAL_DISABLED(
      "0A000",
      "",
      "Geometries and geographies are off, unless `spark.sql.geospatial.enabled` is set."),
  UNSUPPORTED_FEATURE__INSERT_PARTITION_SPEC_IF_NOT_EXISTS(
      "0A000", "tableName", "The format of {tableName} cannot tell whether a partition exists."),
  UNSUPPORTED_FEATURE__LAMBDA_FUNCTION_WITH_SQL_UDF(
      "0A000",
      "funcName",
      "The arguments of the SQL function {funcName} cannot hold a lambda, or the parameter of one."),
  UNSUPPORTED_FEATURE__LATERAL_COLUMN_ALIAS_IN_AGGREGATE_FUNC(
      "0A000",
      "lca aggFunc",
      "An aggregate function cannot use an earlier alias of the select list."),
  UNSUPPORTED_FEATURE__LATERAL_COLUMN_ALIAS_IN_AGGREGATE_WITH_WINDOW_AND_HAVING(
      "0A000",
      "lca",
      "A select list cannot use its own aliases together with a window and a HAVING."),
  UNSUPPORTED_FEATURE__LATERAL_COLUMN_ALIAS_IN_GROUP_BY(
      "0A000",
      "",
      "GROUP BY cannot use an item that refers to an earlier alias of the select list."),
  UNSUPPORTED_FEATURE__LATERAL_COLUMN_ALIAS_IN_WINDOW(
      "0A000", "lca windowExpr", "A window cannot use an earlier alias of the select list."),
  UNSUPPORTED_FEATURE__LATERAL_JOIN_NEAREST_BY("0A000", "", "NEAREST BY does not go with LATERAL."),
  UNSUPPORTED_FEATURE__LATERAL_JOIN_USING("0A000", "", "A lateral join takes no USING."),
  UNSUPPORTED_FEATURE__MULTIPLE_BUCKET_TRANSFORMS(
      "0A000", "", "Spark's own tables have one set of buckets."),
  UNSUPPORTED_FEATURE__OBJECT_LEVEL_COLLATIONS(
      "0A000", "", "DEFAULT COLLATION is off for tables and views."),
  UNSUPPORTED_FEATURE__OVERWRITE_BY_SUBQUERY("0A000", "", "REPLACE WHERE cannot hold a subquery."),
  UNSUPPORTED_FEATURE__PARTITION_BY_VARIANT(
      "0A000", "expr dataType", "Rows cannot be distributed by {expr}, of type {dataType}."),
  UNSUPPORTED_FEATURE__PIPE_OPERATOR_AGGREGATE_UNSUPPORTED_CASE(
      "0A000", "case", "|> AGGREGATE does not take {case}."),
  UNSUPPORTED_FEATURE__SCHEMA_LEVEL_COLLATIONS(
      "0A000",
      "",
      "A database has no DEFAULT COLLATION, unless `spark.sql.collation.schemaLevel.enabled` is set."),
  UNSUPPORTED_FEATURE__SET_NAMESPACE_PROPERTY(
      "0A000", "property msg", "Spark keeps the property {property} for itself."),
  UNSUPPORTED_FEATURE__SET_OPERATION_ON_MAP_TYPE(
      "0A000",
      "colName dataType",
      "The column {colName} holds a map, and maps cannot be compared."),
  UNSUPPORTED_FEATURE__SET_OPERATION_ON_VARIANT_TYPE(
      "0A000",
      "colName dataType",
      "DISTINCT, UNION, INTERSECT and EXCEPT cannot compare {colName}, of type {dataType}."),
  UNSUPPORTED_FEATURE__SET_PATH_WHEN_DISABLED("0A000", "config", "SET PATH needs {config}."),
  UNSUPPORTED_FEATURE__SET_PROPERTIES_AND_DBPROPERTIES(
      "0A000", "", "Write PROPERTIES or DBPROPERTIES, not both."),
  UNSUPPORTED_FEATURE__SET_TABLE_PROPERTY(
      "0A000", "property msg", "Spark keeps the property {property} for itself."),
  UNSUPPORTED_FEATURE__SET_VARIABLE_USING_SET(
      "0A000", "variableName", "{variableName} is a variable, and takes SET VAR."),
  UNSUPPORTED_FEATURE__SQL_CURSOR("0A000", "", "Cursors need spark.sql.scripting.cursorEnabled."),
  UNSUPPORTED_FEATURE__SQL_SCRIPTING(
      "0A000",
      "sqlScriptingEnabled=\"spark.sql.scripting.enabled\"",
      "Scripts need spark.sql.scripting.enabled."),
  UNSUPPORTED_FEATURE__SQL_SCRIPTING_DROP_TEMPORARY_VARIABLE(
      "0A000", "", "A script cannot drop a variable."),
  UNSUPPORTED_FEATURE__TABLESAMPLE_SYSTEM_REPEATABLE("0A000", "", "A SYSTEM sample takes no seed."),
  UNSUPPORTED_FEATURE__TABLESAMPLE_SYSTEM_SAMPLE_METHOD(
      "0A000", "sampleMethod", "A SYSTEM sample is in PERCENT."),
  UNSUPPORTED_FEATURE__TABLE_OPERATION(
      "0A000", "tableName operation", "The format of {tableName} does not support {operation}."),
  UNSUPPORTED_FEATURE__TEMPORARY_VIEW_WITH_SCHEMA_BINDING_MODE(
      "0A000", "", "A temporary view has no WITH SCHEMA."),
  UNSUPPORTED_FEATURE__TRANSFORM_DISTINCT_ALL(
      "0A000", "", "TRANSFORM takes neither DISTINCT nor ALL."),
  UNSUPPORTED_FEATURE__TRANSFORM_NON_HIVE("0A000", "", "A SERDE in TRANSFORM needs Hive."),
  UNSUPPORTED_FEATURE__TRIM_COLLATION(
      "0A000",
      "",
      "Collations that trim are off, unless `spark.sql.collation.trim.enabled` is set."),
  UNSUPPORTED_FEATURE__TIME_TRAVEL(
      "0A000", "relationId", "{relationId} keeps no earlier versions."),
  UNSUPPORTED_GENERATOR__MULTI_GENERATOR(
      "42K0E", "num generators", "A select list that aggregates can have only one generator."),
  UNSUPPORTED_GENERATOR__NESTED_IN_EXPRESSIONS(
      "42K0E", "expression", "A generator cannot stand inside another expression."),
  UNSUPPORTED_GENERATOR__NOT_GENERATOR(
      "42K0E",
      "functionName classCanonicalName",
      "LATERAL VIEW needs a generator, such as `explode`."),
  UNSUPPORTED_GENERATOR__OUTSIDE_SELECT(
      "42K0E", "plan", "A generator can only stand in a select list, in LATERAL VIEW or in FROM."),
  UNSUPPORTED_GROUPING_EXPRESSION(
      "42K0E", "", "`grouping` and `grouping_id` need ROLLUP, CUBE or GROUPING SETS."),
  UNSUPPORTED_INSERT_WITH_SCHEMA_EVOLUTION(
      "0A000", "", "The table's format cannot gain columns by an INSERT."),
  UNSUPPORTED_MERGE_CONDITION__AGGREGATE(
      "42K0E", "condName cond", "A condition of MERGE cannot hold an aggregate function."),
  UNSUPPORTED_MERGE_CONDITION__NON_DETERMINISTIC(
      "42K0E", "condName cond", "A condition of MERGE must be deterministic."),
  UNSUPPORTED_MERGE_CONDITION__SUBQUERY(
      "42K0E", "condName cond", "A condition of MERGE cannot hold a subquery."),
  UNSUPPORTED_OVERWRITE__TABLE(
      "42902", "table", "Spark cannot overwrite {table} while it reads it."),
  UNSUPPORTED_PARTITION_TRANSFORM(
      "0A000",
      "transform",
      "Tables of this format are partitioned by columns, not by {name}(...)."),
  UNSUPPORTED_SHOW_CREATE_TABLE__ON_DATA_SOURCE_TABLE_WITH_AS_SERDE(
      "0A000", "tableName", "{tableName} is no table of Hive. Leave AS SERDE out."),
  UNSUPPORTED_SQL_UDF_USAGE(
      "0A000",
      "functionName nodeName",
      "The SQL function {functionName} cannot be called in this clause ({nodeName}). Give the call a name in a select list."),
  UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY__ACCESSING_OUTER_QUERY_COLUMN_IS_NOT_ALLOWED(
      "0A000",
      "treeNode",
      "A column of the enclosing query cannot be used this deep: an outer join or a like operator stands above it."),
  UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY__AGGREGATE_FUNCTION_MIXED_OUTER_LOCAL_REFERENCES(
      "0A000",
      "function",
      "{call} aggregates columns of the subquery together with columns of the query around it."),
  UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY__CORRELATED_COLUMN_IS_NOT_ALLOWED_IN_PREDICATE(
      "0A000",
      "treeNode",
      "Under an aggregate, a condition can only equate a column with the enclosing query's."),
  UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY__CORRELATED_COLUMN_NOT_FOUND(
      "0A000", "value", "The grouped query does not give the column `{value}`."),
  UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY__CORRELATED_REFERENCE(
      "0A000",
      "sqlExprs",
      "A column of the enclosing query can be used only in WHERE, HAVING, ON or a plain select list."),
  UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY__HIGHER_ORDER_FUNCTION(
      "0A000", "", "A lambda cannot hold a subquery."),
  UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY__LATERAL_JOIN_CONDITION_NON_DETERMINISTIC(
      "0A000", "condition", "The condition of a lateral join must be deterministic."),
  UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY__MUST_AGGREGATE_CORRELATED_SCALAR_SUBQUERY(
      "0A000",
      "",
      "A correlated scalar subquery must aggregate its rows, and one in GROUP BY must be selected too."),
  UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY__NON_CORRELATED_COLUMNS_IN_GROUP_BY(
      "0A000",
      "value",
      "A correlated scalar subquery may group only by what its conditions fix to one value."),
  UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY__NON_DETERMINISTIC_LATERAL_SUBQUERIES(
      "0A000", "treeNode", "A lateral subquery must be deterministic."),
  UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY__SCALAR_SUBQUERY_IN_VALUES(
      "0A000", "", "VALUES cannot hold a subquery."),
  UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY__UNSUPPORTED_CORRELATED_EXPRESSION_IN_JOIN_CONDITION(
      "0A000",
      "subqueryExpression",
      "In a join's condition, IN and EXISTS may name the columns of one side only."),
  UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY__UNSUPPORTED_CORRELATED_SCALAR_SUBQUERY(
      "0A000",
      "treeNode",
      "A correlated subquery can be a value only in a select list, WHERE, GROUP BY or HAVING."),
  UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY__UNSUPPORTED_IN_EXISTS_SUBQUERY(
      "0A000", "treeNode", "IN and EXISTS subqueries cannot stand in this clause."),
  UNSUPPORTED_TIME_PRECISION(
      "0A001", "precision", "A TIME cannot have {precision} digits after the seconds."),
  UNSUPPORTED_TIME_TYPE("0A000", "", "The type TIME needs spark.sql.timeType.enabled."),
  UNSUPPORTED_TYPED_LITERAL(
      "0A000",
      "unsupportedType supportedTypes",
      "There are no literals of the type {unsupportedType}."),
  UPGRADE__MAY_FAIL("01000", "rewrite settings", "{reason}"),
  UPGRADE__NULLABILITY_CHANGES("01000", "", "{reason}"),
  UPGRADE__REJECTED("01000", "rewrite settings", "{reason}"),
  UPGRADE__RESULT_CHANGES("01000", "rewrite settings", "{reason}"),
  UPGRADE__VALUE_CHANGES("01000", "rewrite settings", "{reason}"),
  USER_DEFINED_FUNCTIONS__CANNOT_CONTAIN_COMPLEX_FUNCTIONS(
      "42601",
      "queryText",
      "An aggregate, a window or a generator needs a FROM in the body of a function."),
  USER_DEFINED_FUNCTIONS__CANNOT_REPLACE_NON_SQL_UDF_WITH_SQL_UDF(
      "42601", "name", "{name} is a class, which a function in SQL cannot replace."),
  USER_DEFINED_FUNCTIONS__NOT_A_VALID_DEFAULT_EXPRESSION(
      "42601", "functionName parameterName", "The default of {parameterName} holds a subquery."),
  USER_DEFINED_FUNCTIONS__NOT_A_VALID_DEFAULT_PARAMETER_POSITION(
      "42601",
      "functionName parameterName nextParameterName",
      "{parameterName} has a default, so {nextParameterName} needs one too."),
  USER_DEFINED_FUNCTIONS__NOT_NULL_ON_FUNCTION_PARAMETERS(
      "42601", "input", "A function's parameters and columns cannot be NOT NULL."),
  USER_DEFINED_FUNCTIONS__RETURN_COLUMN_COUNT_MISMATCH(
      "42601",
      "outputSize returnParamSize name",
      "The query of {name} gives {outputSize} columns, and RETURNS lists {returnParamSize}."),
  USER_DEFINED_FUNCTIONS__SQL_TABLE_UDF_BODY_MUST_BE_A_QUERY(
      "42601", "name", "{name} returns a table, so its body must be a query."),
  USER_DEFINED_FUNCTIONS__SQL_TABLE_UDF_MISSING_COLUMN_NAMES(
      "42601",
      "functionName",
      "Each column of {functionName} needs a name, in RETURNS TABLE or by AS."),
  USER_RAISED_EXCEPTION("P0001", "errorMessage", "{errorMessage}"),
  VARIABLE_ALREADY_EXISTS(
      "42723", "variableName", "The variable {variableName} has been declared already."),
  VARIABLE_NOT_FOUND("42883", "variableName", "There is no variable {variableName}."),
  VARIANT_DUPLICATE_KEY("22023", "key", "An object in a variant has the key {key} twice."),
  VARIANT_PATH_TYPE_MISMATCH(
      "22023",
      "path failedAt functionName",
      "{functionName} cannot follow {path}, as another kind of value stands at {failedAt}."),
  VECTOR_DIMENSION_MISMATCH(
      "22000",
      "functionName leftDim rightDim",
      "{functionName} was given vectors of {leftDim} and {rightDim} dimensions."),
  VIEW_EXCEED_MAX_NESTED_DEPTH(
      "54K00",
      "viewName maxNestedDepth",
      "Views nest more than {maxNestedDepth} deep at {viewName}."),
  WINDOW_FUNCTION_FRAME_NOT_ORDERED(
      "42601", "wf_name wf_expr", "The window of `{wf_name}` needs an ORDER BY."),
  WINDOW_FUNCTION_NOT_ALLOWED_IN_CLAUSE(
      "42601", "clauseName", "WHERE and HAVING cannot hold a window function; use QUALIFY."),
  WINDOW_FUNCTION_WITHOUT_OVER_CLAUSE(
      "42601", "funcName", "A window function needs an OVER clause."),
  WKB_PARSE_ERROR("22023", "parseError pos", "The bytes are no well-known binary: see byte {pos}."),
  WRONG_COLUMN_DEFAULTS_FOR_DELTA_ALTER_TABLE_ADD_COLUMN_NOT_SUPPORTED(
      "0AKDC", "", "A new column of a Delta table gets its DEFAULT afterwards, with ALTER COLUMN."),
  WRONG_COLUMN_DEFAULTS_FOR_DELTA_FEATURE_NOT_ENABLED(
      "0AKDE", "", "A DEFAULT needs the property delta.feature.allowColumnDefaults = 'supported'."),
  WRONG_COMMAND_FOR_OBJECT_TYPE(
      "42809",
      "operation requiredType objectName foundType alternative",
      "{operation} does not fit {objectName}. Use {alternative}."),
  WRONG_NUM_ARGS__WITHOUT_SUGGESTION(
      "42605",
      "functionName expectedNum actualNum docroot=https://spark.apache.org/docs/latest",
      "{functionName} {problem}."),
  WRONG_NUM_ARGS__WITH_SUGGESTION(
      "42605",
      "functionName expectedNum actualNum legacyNum legacyConfKey legacyConfValue",
      "{function} needs an argument, or a star."),
  _LEGACY_ERROR_TEMP_0014("", "", "TABLESAMPLE needs a size."),
  _LEGACY_ERROR_TEMP_0015(
      "",
      "msg",
      "A sample's size is in PERCENT, ROWS or buckets, and no bucket is ON a column or a function."),
  _LEGACY_ERROR_TEMP_0016("", "bytesStr", "A sample's size is in PERCENT, ROWS or buckets."),
  _LEGACY_ERROR_TEMP_0024("", "", "A range of units must be the whole interval."),
  _LEGACY_ERROR_TEMP_0026("", "value", "'{value}' must be a number, since a unit follows it."),
  _LEGACY_ERROR_TEMP_0027("", "", "A range of units takes its value as a string."),
  _LEGACY_ERROR_TEMP_0029(
      "", "literal", "An interval has years and months, or days and times, but not both."),
  _LEGACY_ERROR_TEMP_0031("", "describe", "bucket takes the number of buckets first."),
  _LEGACY_ERROR_TEMP_0034(
      "", "operation command msg", "CHANGE COLUMN cannot rename. Use RENAME COLUMN."),
  _LEGACY_ERROR_TEMP_0035("", "message", "{message}"),
  _LEGACY_ERROR_TEMP_0037(
      "", "quoted", "A cached query is a temporary view, which belongs to no database."),
  _LEGACY_ERROR_TEMP_0045("", "", "A time zone is a string, an interval or LOCAL."),
  _LEGACY_ERROR_TEMP_0046("", "", "Spark has no temporary tables. Use CREATE TEMPORARY VIEW."),
  _LEGACY_ERROR_TEMP_0048("", "", "TRANSFORM takes no RECORDREADER or RECORDWRITER."),
  _LEGACY_ERROR_TEMP_0049(
      "", "", "Give the directory once: after DIRECTORY, or as the option path."),
  _LEGACY_ERROR_TEMP_0051("", "element", "{element} takes no empty set."),
  _LEGACY_ERROR_TEMP_0053("", "", "A temporary view takes OR REPLACE, not IF NOT EXISTS."),
  _LEGACY_ERROR_TEMP_0056("", "reason", "The time to travel to cannot name a column."),
  _LEGACY_ERROR_TEMP_0063("", "msg", "{msg} is out of range for {type}."),
  _LEGACY_ERROR_TEMP_1005(
      "", "expr groupByAliases", "A grouping set cannot hold a nondeterministic key."),
  _LEGACY_ERROR_TEMP_1006("", "sql", "In PIVOT, {name} must stand inside an aggregate function."),
  _LEGACY_ERROR_TEMP_1008(
      "", "quoted", "The temporary view {quoted} reads no stream, so it cannot be read as one."),
  _LEGACY_ERROR_TEMP_1012(
      "", "identifier", "The format of {identifier} does not support REPLACE WHERE."),
  _LEGACY_ERROR_TEMP_1018(
      "", "quoted", "{quoted} is a permanent view, which cannot be read as a stream."),
  _LEGACY_ERROR_TEMP_1030("", "", "A function over a window cannot have a FILTER."),
  _LEGACY_ERROR_TEMP_1031(
      "",
      "",
      "An aggregate function cannot take a window function; compute the window in a subquery."),
  _LEGACY_ERROR_TEMP_1035(
      "",
      "prettyName",
      "The frame of `{prettyName}` follows from its offset, which must be an INT. Leave the frame out."),
  _LEGACY_ERROR_TEMP_1036(
      "", "wf required", "The frame of {call} is always {frame}; leave it out."),
  _LEGACY_ERROR_TEMP_1039("", "", "One clause can have only one time window."),
  _LEGACY_ERROR_TEMP_1040("", "dt", "{function} needs its gap as a string, not {dt}."),
  _LEGACY_ERROR_TEMP_1046("", "unsupported class", "A join hint takes the names of relations."),
  _LEGACY_ERROR_TEMP_1047(
      "",
      "hintName invalidParams",
      "A partitioning hint takes a number, then the names of columns."),
  _LEGACY_ERROR_TEMP_1048("", "hintName", "COALESCE takes only a number of partitions."),
  _LEGACY_ERROR_TEMP_1050("", "attributes", "{target} is no struct, so .* cannot expand it."),
  _LEGACY_ERROR_TEMP_1052("", "", "Spark's own tables cannot gain a NOT NULL column."),
  _LEGACY_ERROR_TEMP_1059("", "serdeInfo", "Hive has no file format {serdeInfo}."),
  _LEGACY_ERROR_TEMP_1060(
      "", "command column", "Only a whole column can be described, not {column}."),
  _LEGACY_ERROR_TEMP_1068(
      "", "database", "global_temp cannot be the current database. Write global_temp.view."),
  _LEGACY_ERROR_TEMP_1104("", "", "{function} needs a fractional literal as argument 2."),
  _LEGACY_ERROR_TEMP_1147(
      "",
      "partColumns",
      "Partition columns with a value must come before those without, in the order {partColumns}."),
  _LEGACY_ERROR_TEMP_1166(
      "",
      "bucketCol normalizedPartCols",
      "The partition column {bucketCol} cannot also make buckets."),
  _LEGACY_ERROR_TEMP_1167(
      "", "sortCol normalizedPartCols", "The partition column {sortCol} cannot also sort buckets."),
  _LEGACY_ERROR_TEMP_1169(
      "",
      "tableName normalizedPartSpec partColNames",
      "PARTITION must name all of {partColNames}."),
  _LEGACY_ERROR_TEMP_1183("", "", "A table cannot have a column of type INTERVAL."),
  _LEGACY_ERROR_TEMP_1207(
      "", "", "{function} needs a string or a whole number as argument {position}."),
  _LEGACY_ERROR_TEMP_1210("", "funcName", "{function} needs TRUE or FALSE as argument 2."),
  _LEGACY_ERROR_TEMP_1226(
      "", "configName version", "Spark {version} removed the setting {configName}."),
  _LEGACY_ERROR_TEMP_1231("", "key tblName", "{key} is not a partition column of {tblName}."),
  _LEGACY_ERROR_TEMP_1232(
      "",
      "specKeys partitionColumnNames tableName",
      "The partition needs a value for each of {partitionColumnNames}."),
  _LEGACY_ERROR_TEMP_1247("", "", "Only a partition of a table of Hive has a SerDe."),
  _LEGACY_ERROR_TEMP_1251("", "action tableName", "{tableName} has no partitions."),
  _LEGACY_ERROR_TEMP_1261(
      "",
      "tableIdentWithDB",
      "LOAD DATA fills only the tables of Hive, and {tableIdentWithDB} is none."),
  _LEGACY_ERROR_TEMP_1262(
      "", "tableIdentWithDB", "{tableIdentWithDB} has partitions, so LOAD DATA must name one."),
  _LEGACY_ERROR_TEMP_1263(
      "",
      "tableIdentWithDB partitionSize targetTableSize",
      "PARTITION must name all {targetTableSize} partition columns of {tableIdentWithDB}."),
  _LEGACY_ERROR_TEMP_1256(
      "", "functionName", "{functionName} is built in, and cannot be refreshed."),
  _LEGACY_ERROR_TEMP_1257(
      "", "functionName", "{functionName} is temporary, and cannot be refreshed."),
  _LEGACY_ERROR_TEMP_1267("", "tableIdentWithDB", "{tableIdentWithDB} has no partitions."),
  _LEGACY_ERROR_TEMP_1290("", "schemaSize", "The format text writes one column, not {schemaSize}."),
  _LEGACY_ERROR_TEMP_1332("", "errorMessage", "A table of files has no indexes."),
  _LEGACY_ERROR_TEMP_2043("", "sqlValue", "The negation of {sqlValue} does not fit its type."),
  _LEGACY_ERROR_TEMP_2045("", "message", "{message}"),
  _LEGACY_ERROR_TEMP_2096("", "ddl", "The table's format has no {ddl}."),
  _LEGACY_ERROR_TEMP_2128("", "", "A map needs as many values as keys."),
  _LEGACY_ERROR_TEMP_2130("", "pattern", "{pattern} is no pattern of a date or a time."),
  _LEGACY_ERROR_TEMP_2146(
      "", "paramName value", "The option {paramName} takes an integer, and not '{value}'."),
  _LEGACY_ERROR_TEMP_2147("", "paramName", "The option {paramName} takes true or false."),

  _LEGACY_ERROR_TEMP_2330(
      "", "fieldName", "{fieldName} may hold NULL already, so it cannot be made NOT NULL."),
  _LEGACY_ERROR_TEMP_3060("", "i schema", "{i} is not a column of the table."),

  _LEGACY_ERROR_TEMP_3072(
      "", "msg", "Buckets cannot be sorted by {msg}, whose values have no order."),
  _LEGACY_ERROR_TEMP_3083(
      "", "tableName", "Neither the statement nor an Avro schema gives the table's columns."),
  _LEGACY_ERROR_TEMP_3101(
      "", "windowTime", "`window_time` takes the column that `window` or `session_window` made."),
  _LEGACY_ERROR_TEMP_3102("", "msg", "A statement that reads a stream can only run in a pipeline."),
  _LEGACY_ERROR_TEMP_3206("", "value", "This option is true or false, not {value}."),
  _LEGACY_ERROR_TEMP_3231("", "interval", "{function} cannot count in months or years."),
  _LEGACY_ERROR_TEMP_3242(
      "", "intervalType", "A sequence of dates needs a step of at least a day."),
  _LEGACY_ERROR_USER_RAISED_EXCEPTION("P0001", "errorMessage", "{errorMessage}"),
  ;

  private final String sqlState;
  private final String parameters;
  private final String template;

  @SuppressWarnings("ImmutableEnumChecker") // Read when first needed; a race reads it twice.
  private @Nullable Wording wording;

  Condition(String sqlState, String parameters, String template) {
    this.sqlState = sqlState;
    this.parameters = parameters;
    this.template = template;
  }

  /** The name in the latest Spark. Users get theirs from a {@code Diagnostic}. */
  public String sparkName() {
    return name().replace("__", ".");
  }

  /** Spark's legacy conditions have none. */
  public Optional<String> sqlState() {
    return sqlState.isEmpty() ? Optional.empty() : Optional.of(sqlState);
  }

  public Wording wording() {
    if (wording == null) {
      wording = Wording.of(parameters, template);
    }
    return wording;
  }

  /** Whether the two are the same, or sub-conditions of one condition. */
  public boolean isKinOf(Condition other) {
    int parent = name().indexOf("__");
    return this == other || (parent > 0 && name().regionMatches(0, other.name(), 0, parent + 2));
  }

  public boolean isUnknownColumn() {
    return this == UNRESOLVED_COLUMN__WITH_SUGGESTION
        || this == UNRESOLVED_COLUMN__WITHOUT_SUGGESTION;
  }
}
