package dev.touchstone.platform.databricks;

import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Operator;
import dev.touchstone.expression.UnknownValue;
import dev.touchstone.function.Invocation;
import dev.touchstone.platform.form.Signatures;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.UnknownType;

/** The functions that Databricks has and Spark lacks, the spatial ones aside. */
final class DatabricksFunctions extends Signatures {
  @Override
  protected void declare() {
    operator(Operator.VARIANT_PATH)
        .internal()
        .when(call -> call.type(0).isString())
        .takes(ANY, STRING)
        .returns(STRING)
        .nullable()
        .notFoldable()
        .shows("{0}:{1}");
    scalar("iff")
        .takes(ANY, ANY, ANY)
        .binds(call -> call.bind("if", call.argument(0), call.argument(1), call.argument(2)));
    scalar("ai_query")
        .takes(
            parameters(
                "endpoint:string request:any returnType:string? failOnError:boolean? modelParameters:any? responseFormat:string? files:any?"))
        .nullable()
        .notFoldable()
        .binds(DatabricksFunctions::query);
    scalars(
"""
is_account_group_member is_member | string | boolean
current_metastore | | string
current_recipient | string | string
current_version | | struct<dbr_version:string,dbsql_version:string,u_build_hash:string,r_build_hash:string>
secret try_secret | string string | string
getargument | string string? | string
getdate | | timestamp
charindex | string string int? | int
bit_reverse | any | first
zstd_compress | binary int? boolean? | binary
zstd_decompress try_zstd_decompress | binary | binary
http_request | conn:string method:string path:string json:string? headers:any? params:any? | struct<status_code:int,text:string>
ai_analyze_sentiment ai_fix_grammar ai_gen | content:string | string
ai_classify | content:string labels:any options:any? | string
ai_extract | content:string labels:any options:any? | unknown
ai_generate_text | any any any?* | string
ai_mask | content:string labels:array<string> | string
ai_parse_document | content:binary options:any? | unknown
ai_similarity | string string | float
ai_summarize | content:string max_words:int? | string
ai_translate | content:string to_lang:string | string
""");
    aggregates("schema_of_json_agg | string any? | string");
  }

  /** The endpoint of a chat model gives text, unless the call names a type. */
  private static Expression query(Invocation call) {
    Invocation coerced = call.coerced();
    boolean isPlain = call.argument(2).dataType().isVoid() && call.argument(3).dataType().isVoid();
    return isPlain
        ? coerced.call(AtomicType.STRING)
        : UnknownValue.of("ai_query", UnknownType.VALUE, coerced.arguments(), false, call.origin());
  }
}
