// A DXF source (the file as it was opened) while a drawing's changes are being patched into its
// bytes. This hands out handles, which are the ids of records, tracks which records are deleted,
// and adds header variables, table records and blocks, creating their sections if need be.
#pragma once

#include <unordered_set>

#include <linepick/io/dxf/patch/editable_record.hpp>
#include <linepick/io/dxf/reading/contents.hpp>
#include <linepick/io/dxf/writing/planned_entity.hpp>
#include <linepick/io/patch/patched_text.hpp>

namespace linepick::dxf {

// What a new handle is for. A handle is computed from this and a line's id, and not counted up, so
// that the same line gets the same handle at each save.
enum class HandleUse { entity, vertex, last_vertex, end_of_vertices, other };

class PatchedFile {
 public:
  explicit PatchedFile(const Source& read);
  PatchedFile(const PatchedFile&) = delete;
  PatchedFile& operator=(const PatchedFile&) = delete;

  const Source& source;
  const Contents& contents;
  const FileSyntax syntax;
  PatchedText patches;

  bool is_at_least(AcadVersion version) const { return contents.version() >= version; }
  // Lineweights came with 2000, but some programs write them into older files too.
  bool has_lineweights() const { return has_lineweights_; }
  std::string_view solid_linetype() const {
    return is_at_least(AcadVersion::r2000) ? "Continuous" : "CONTINUOUS";
  }

  // Returns a record with its type, and with a handle (group 5) and an owner (330) if this file
  // uses them. `owner` is a handle too.
  EditableRecord new_record(std::string_view type, std::string_view owner,
                            HandleUse use = HandleUse::other, SegmentId line = 0);
  // Appends a subclass marker (group 100), in a file of R13 or later.
  void add_subclass(EditableRecord& record, std::string_view name) const;
  // Gives a copied record a new handle, and removes its comments and application groups, which tie
  // it to objects that belong to the original.
  void detach_copy(EditableRecord& copy, HandleUse use = HandleUse::other, SegmentId line = 0);
  void detach_copied_members(CompoundEntity& copy);

  // A record that is marked and not restored counts as deleted, and pointers to it are removed.
  void mark_deleted(const CompoundEntity& compound);
  // Undoes `mark_deleted`. Returns false if the record was not marked, which means that its handle
  // is in use already and it needs another.
  bool restore(const EditableRecord& record) {
    return deleted_handles_.erase(record.handle()) > 0 || record.handle() == 0;
  }
  void restore(const CompoundEntity& compound);
  const std::unordered_set<std::uint64_t>& deleted_handles() const { return deleted_handles_; }
  // An entity that has been moved into a block gives its place in the draw order to the INSERT.
  void note_stand_in(std::uint64_t entity, std::uint64_t insert) {
    if (entity != 0) stand_ins_[entity] = insert;
  }
  std::uint64_t stand_in_for(std::uint64_t entity) const {
    const auto found = stand_ins_.find(entity);
    return found != stand_ins_.end() ? stand_in_for(found->second) : entity;
  }

  // Returns a named record for that table, to be completed and passed to `add_to_table`.
  EditableRecord new_table_record(std::string_view table, std::string_view subclass,
                                  std::string_view name);
  void add_to_table(std::string_view name, std::string_view record);
  // Returns the stem followed by a number, which no block has and which has not been returned
  // before.
  std::string unused_block_name(std::string_view stem);
  // Adds a BLOCK_RECORD, and returns a block with no entities for it.
  PlannedBlock start_block(std::string name);
  // `records` are any more entities for the block, in the file's own syntax.
  void add_block(const PlannedBlock& block, std::string_view records = "");
  void add_block(std::string_view records) { new_blocks_ += records; }
  void replace_entities_of(const Block& block, std::vector<PlannedEntity> entities);
  // Converts plain DXF text into fields, without the subclass markers if the file is too old for
  // them.
  std::vector<Field> fields_of(const std::function<void(Output&)>& print) const;
  void set_variable(std::string_view name, Field value);
  bool has_variable(std::string_view name);
  // Multiplies a variable that is a real number, and is 1 if the header lacks it.
  void scale_variable(std::string_view name, double factor);
  // Own data is linepick's extended data, which says what DXF cannot: see own_data.hpp.
  void set_own_data(EditableRecord& entity, const OwnData& own);

  // Patches in the added variables and table records, the file's own data, and $HANDSEED.
  void finish(const OwnFileData& file_data);

 private:
  struct SymbolTable {
    std::optional<EditableRecord> head{};
    std::size_t end = 0;  // the offset of its ENDTAB, or 0 if it has none
    std::string handle{};
    std::string added{};  // the bytes of its new records
    int added_count = 0;
  };

  // Where the sections and the tables are. Most saves do not need this, so it is found on demand.
  struct FileLayout {
    std::optional<EditableRecord> header{};
    std::map<std::string, SymbolTable> tables{};
    std::optional<EditableRecord> application{};  // linepick's APPID record
    std::size_t first_section = 0;
    std::optional<std::size_t> end_of_tables{};
    std::size_t after_tables = 0;  // where a missing TABLES section would go
    std::optional<std::size_t> end_of_blocks{};
    std::size_t start_of_entities = 0;
  };

  FileLayout& layout();
  SymbolTable& table(std::string_view name);
  std::string new_handle(HandleUse use, SegmentId line);
  void write_own_appid(const OwnFileData& file_data);
  void finish_tables();
  void finish_blocks();
  std::string bytes_of(const std::function<void(Output&)>& print) const;
  std::string section(std::string_view name, std::string_view records) const;

  bool has_lineweights_;
  std::optional<FileLayout> layout_;
  std::vector<Field> new_variables_;
  std::string new_blocks_;
  std::size_t last_block_number_ = 0;
  NewHandle other_handle_ = [this] { return new_handle(HandleUse::other, 0); };
  std::unordered_set<std::uint64_t> deleted_handles_;
  std::map<std::uint64_t, std::uint64_t> stand_ins_;
  std::uint64_t free_handle_;
  SegmentId other_handles_ = 0;     // how many handles have been given out for `HandleUse::other`
  bool needs_application_ = false;  // some extended data refers to linepick's APPID record
};

}  // namespace linepick::dxf
